import { BrokerError } from "../broker-error.js";
import { entityPathOf } from "../broker/entity-path.js";
import type { Entity } from "../broker/entity.js";
import { Queue } from "../broker/queue.js";
import type { Value } from "../wire/codec.js";
import type { IncomingLink } from "../wire/incoming-link.js";
import type { Link } from "../wire/link.js";
import { ACCEPTED, rejected } from "../wire/outcome.js";
import type { OutgoingLink } from "../wire/outgoing-link.js";
import type { Peer, SessionHandler } from "../wire/session.js";
import { Claims, MANAGEMENT_SUFFIX } from "./claims.js";
import type { Context } from "./context.js";
import { manage } from "./manage.js";
import { checkSendable, readTransfer } from "./read-transfer.js";
import { Receiver } from "./receiver.js";
import { ReplyLink } from "./reply-link.js";
import { encodeReply, readRequest, type Reply, type Request } from "./request.js";
import { settlementOf } from "./settlement-of.js";

const CBS = "$cbs";
const MAX_PATH_LENGTH = 1024;
const REQUEST_OVERHEAD = 65_536;

/** One connection as Service Bus sees it: decides what each link is for, and whether it is allowed. */
export class Client implements Peer {
  readonly #context: Context;
  readonly #claims: Claims;
  readonly #replyLinks = new Set<ReplyLink>();

  constructor(context: Context) {
    this.#context = context;
    this.#claims = new Claims(context.namespace);
  }

  beginSession(): SessionHandler {
    const receivers = new Set<Receiver>();
    return {
      attachIncoming: (link) => {
        const path = pathOf(link.target);
        if (path === CBS || MANAGEMENT_SUFFIX.test(path)) this.#attachRequests(link, path);
        else this.#attachSender(link, path);
      },
      attachOutgoing: (link) => {
        const path = pathOf(link.source);
        if (path === CBS || MANAGEMENT_SUFFIX.test(path)) this.#attachReplies(link);
        else this.#attachReceiver(link, path, receivers);
      },
      settle: (deliveryId, state) => this.#settle(receivers, deliveryId, state),
    };
  }

  #attachSender(link: IncomingLink, path: string): void {
    if (link.transactional) throw BrokerError.unsupported("transactions");
    const { namespace, faults } = this.#context;
    this.#claims.require("Send", path);
    const node = namespace.get(path);
    checkSendable(node);
    link.maxMessageSize = link.maxTransferSize = node.entity.maxMessageSize;
    link.onMessage = (message, format) => {
      faults.throwIfThrottled();
      node.entity.send(readTransfer(message, format));
      return faults.strikes("swallow-send-answer") ? "stay-silent" : "accept";
    };
    register(link, node.entity);
  }

  #attachReceiver(link: OutgoingLink, path: string, receivers: Set<Receiver>): void {
    this.#claims.require("Listen", path);
    const { entity, store } = this.#context.namespace.get(path);
    if (link.filtered) throw BrokerError.unsupported("sessions");
    if (!(entity instanceof Queue)) {
      throw new BrokerError("not-allowed", `Cannot receive from the topic '${path}'. Use a subscription.`);
    }
    const refusal = entity.refusalToReceive(store);
    if (refusal) throw refusal;
    entity.accessedAt = entity.timetable.now();
    const receiver = new Receiver(link, store);
    receivers.add(receiver);
    register(link, entity, () => {
      receivers.delete(receiver);
      receiver.end(this.#context.linkLoss);
    });
  }

  #settle(receivers: Set<Receiver>, deliveryId: number, state: Value | undefined): Value | undefined {
    const settlement = settlementOf(state);
    if (!settlement || this.#context.faults.strikes("swallow-settlement")) return undefined;
    try {
      for (const receiver of receivers) if (receiver.settle(deliveryId, settlement)) return ACCEPTED;
      return rejected(BrokerError.lockLost());
    } catch (error) {
      return rejected(BrokerError.from(error));
    }
  }

  #attachReplies(link: OutgoingLink): void {
    const replies = new ReplyLink(link);
    this.#replyLinks.add(replies);
    link.onEnd = () => this.#replyLinks.delete(replies);
  }

  /** The entity is looked up for each request, so these links outlive it. */
  #attachRequests(link: IncomingLink, address: string): void {
    const { namespace } = this.#context;
    const path = address.replace(MANAGEMENT_SUFFIX, "");
    link.maxMessageSize = (namespace.find(path)?.entity ?? namespace).maxMessageSize;
    link.maxTransferSize = link.maxMessageSize + REQUEST_OVERHEAD;
    link.onMessage = (message) => {
      const request = readRequest(message);
      const replies = this.#replyLinkFor(request, link);
      const reply = this.#answer(request, path);
      if (reply) replies.send(encodeReply(path === CBS ? "cbs" : "management", request, reply));
      return "accept";
    };
  }

  #answer(request: Request, path: string): Reply | BrokerError | undefined {
    try {
      if (path === CBS) return this.#claims.putToken(request);
      return manage(request, path, this.#claims, this.#context);
    } catch (error) {
      return BrokerError.from(error);
    }
  }

  /** On `$cbs` the SDK's reply address is only its link's name, so there the node decides. */
  #replyLinkFor({ replyTo }: Request, requests: IncomingLink): ReplyLink {
    let sameNode: ReplyLink | undefined;
    for (const replies of this.#replyLinks) {
      if (replies.link.target === replyTo) return replies;
      if (replies.link.source === requests.target) sameNode = replies;
    }
    if (sameNode) return sameNode;
    throw new BrokerError("not-allowed", "The request has no link for its reply.");
  }
}

function pathOf(address: string): string {
  if (address.length > MAX_PATH_LENGTH) throw new BrokerError("bad-argument", "The address is too long.");
  return entityPathOf(address);
}

function register(link: Link, entity: Entity, onEnd?: () => void): void {
  entity.links.add(link);
  link.onEnd = () => {
    entity.links.delete(link);
    onEnd?.();
  };
}
