import { BrokerError } from "../broker-error.js";
import type { Line } from "../broker/line.js";
import type { MessageStore } from "../broker/message-store.js";
import type { Node } from "../broker/namespace.js";
import { Queue } from "../broker/queue.js";
import type { Value } from "../wire/codec.js";
import { ACCEPTED, rejected } from "../wire/outcome.js";
import type { OutgoingLink } from "../wire/outgoing-link.js";
import { acceptSession, SESSION_FILTER } from "./accept-session.js";
import type { Caller } from "./context.js";
import { sessionsOf } from "./manage-sessions.js";
import { Receiver } from "./receiver.js";
import { registerLink } from "./register-link.js";
import { settlementOf } from "./settlement-of.js";

/** The receivers of one AMQP session, which share its delivery ids. */
export class Receivers {
  readonly #caller: Caller;
  readonly #receivers = new Set<Receiver>();
  /** It words the answer to a settlement that comes after its lock, or even its link, has gone. */
  #lastStore: MessageStore | undefined;

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  /** Accepts the link, now or once it has a session. Throws to refuse it. */
  attach(link: OutgoingLink, node: Node): void {
    const { entity, store } = node;
    if (!(entity instanceof Queue)) {
      throw new BrokerError(
        "not-allowed",
        `Cannot receive from the topic '${entity.path}'. Use a subscription.`,
      );
    }
    for (const name of link.filters.keys()) {
      if (name !== SESSION_FILTER) throw BrokerError.unsupported(`the filter '${name}'`);
    }
    const refusal = entity.refusalToReceive(store);
    if (refusal) throw refusal;
    link.onEnd(entity.admitReceiver());
    const wantsSession = link.filters.has(SESSION_FILTER);
    // A session's receiver ends with its lock instead.
    const touch = registerLink(link, entity, () => wantsSession || link.hasCredit);
    this.#caller.linkUses.set(link.name, touch);
    link.onEnd(() => this.#caller.linkUses.delete(link.name));
    const receiveFrom = (line: Line): Receiver => {
      const receiver = new Receiver(link, store, line, touch, this.#caller);
      this.#lastStore = store;
      this.#receivers.add(receiver);
      link.onEnd(() => this.#receivers.delete(receiver));
      return receiver;
    };
    if (wantsSession) return acceptSession(link, sessionsOf(node), this.#caller, receiveFrom);

    const { connection, linkLoss } = this.#caller;
    store.checkReceiver(undefined, connection);
    const receiver = receiveFrom(store.line);
    if (linkLoss.freesLocks) {
      link.onEnd(() => receiver.endLocks(linkLoss.raisesDeliveryCount ? "abandon" : "release"));
    }
    link.accept();
  }

  settle(deliveryId: number, state: Value | undefined): Value | undefined {
    const settlement = settlementOf(state);
    if (!settlement || this.#caller.faults.strikes("swallow-settlement")) return undefined;
    try {
      this.#caller.namespace.throttle.admit("settlement");
      for (const receiver of this.#receivers) if (receiver.settle(deliveryId, settlement)) return ACCEPTED;
      return rejected(this.#lastStore?.lockLost() ?? BrokerError.lockLost());
    } catch (error) {
      return rejected(BrokerError.from(error));
    }
  }
}
