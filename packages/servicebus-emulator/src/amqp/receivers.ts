import { BrokerError } from "../broker-error.js";
import { Queue } from "../broker/queue.js";
import type { Value } from "../wire/codec.js";
import { ACCEPTED, rejected } from "../wire/outcome.js";
import type { OutgoingLink } from "../wire/outgoing-link.js";
import type { Claims } from "./claims.js";
import type { Context } from "./context.js";
import { Receiver } from "./receiver.js";
import { settlementOf } from "./settlement-of.js";

/** The receivers of one AMQP session, which share its delivery ids. */
export class Receivers {
  readonly #context: Context;
  readonly #claims: Claims;
  readonly #receivers = new Set<Receiver>();

  constructor(context: Context, claims: Claims) {
    this.#context = context;
    this.#claims = claims;
  }

  attach(link: OutgoingLink, path: string): void {
    const { entity, store } = this.#claims.open("Listen", path);
    if (link.filtered) throw BrokerError.unsupported("sessions");
    if (!(entity instanceof Queue)) {
      throw new BrokerError("not-allowed", `Cannot receive from the topic '${path}'. Use a subscription.`);
    }
    const refusal = entity.refusalToReceive(store);
    if (refusal) throw refusal;
    link.onEnd(entity.admitReceiver());
    const receiver = new Receiver(link, { entity, store }, this.#context);
    this.#receivers.add(receiver);
    link.onEnd(() => {
      this.#receivers.delete(receiver);
      receiver.end(this.#context.linkLoss);
    });
  }

  settle(deliveryId: number, state: Value | undefined): Value | undefined {
    const settlement = settlementOf(state);
    if (!settlement || this.#context.faults.strikes("swallow-settlement")) return undefined;
    try {
      this.#context.namespace.throttle.admit("settlement");
      for (const receiver of this.#receivers) if (receiver.settle(deliveryId, settlement)) return ACCEPTED;
      return rejected(BrokerError.lockLost());
    } catch (error) {
      return rejected(BrokerError.from(error));
    }
  }
}
