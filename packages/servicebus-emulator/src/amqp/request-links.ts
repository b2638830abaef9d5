import { BrokerError } from "../broker-error.js";
import type { IncomingLink } from "../wire/incoming-link.js";
import { ACCEPTED } from "../wire/outcome.js";
import type { OutgoingLink } from "../wire/outgoing-link.js";
import { type Claims, MANAGEMENT_SUFFIX } from "./claims.js";
import type { Caller } from "./context.js";
import { manage } from "./manage.js";
import { ReplyLink } from "./reply-link.js";
import { encodeReply, readRequest, type Request } from "./request.js";

export const CBS = "$cbs";
const REQUEST_OVERHEAD = 65_536;

/** One connection's links to `$cbs` and to `$management` nodes, which pair each request with a reply. */
export class RequestLinks {
  readonly #caller: Caller;
  readonly #claims: Claims;
  readonly #replyLinks = new Set<ReplyLink>();

  constructor(caller: Caller, claims: Claims) {
    this.#caller = caller;
    this.#claims = claims;
  }

  attachReplies(link: OutgoingLink): void {
    const replies = new ReplyLink(link);
    this.#replyLinks.add(replies);
    link.onEnd(() => this.#replyLinks.delete(replies));
    link.accept();
  }

  /** The entity is looked up for each request, so these links outlive it. */
  attachRequests(link: IncomingLink, address: string): void {
    const { namespace } = this.#caller;
    const path = address.replace(MANAGEMENT_SUFFIX, "");
    link.maxMessageSize = (namespace.find(path)?.entity ?? namespace.tier).maxMessageSize;
    link.maxTransferSize = link.maxMessageSize + REQUEST_OVERHEAD;
    link.onMessage = (message, _format, answer) => {
      const request = readRequest(message);
      const replies = this.#replyLinkFor(request, link);
      const respond = (): void => {
        // Azure accepts a request before it replies. Microsoft's uamqp library crashes on the other order.
        answer(ACCEPTED);
        const reply = this.#replyTo(request, path);
        if (reply) replies.send(reply);
      };
      const entity = namespace.find(path)?.entity;
      if (entity) entity.failOver.run(message.length, respond);
      else respond();
    };
    link.accept();
  }

  #replyTo(request: Request, path: string): Buffer | undefined {
    const node = path === CBS ? "cbs" : "management";
    try {
      const reply =
        node === "cbs" ? this.#claims.putToken(request) : manage(request, path, this.#claims, this.#caller);
      return reply && encodeReply(node, request, reply);
    } catch (error) {
      return encodeReply(node, request, BrokerError.from(error));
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
