import { BrokerError } from "../broker-error.js";
import { type Channel, MAX_HANDLE } from "./channel.js";
import { type Fields, flagOf, numberOf, requireNumber, type Value } from "./codec.js";
import type { Frame } from "./frame-socket.js";
import { IncomingLink } from "./incoming-link.js";
import type { Ending } from "./link.js";
import { OutgoingLink } from "./outgoing-link.js";
import { Performative } from "./performative.js";

/** What gives a session its meaning. `attach…` must accept or detach the link, now or later, or throw. */
export interface SessionHandler {
  attachIncoming(link: IncomingLink): void;
  attachOutgoing(link: OutgoingLink): void;
  /** The client reports the state of a delivery. Returns the answer, if there is to be one. */
  settle(deliveryId: number, state: Value | undefined): Value | undefined;
}

/** Routes the frames of one AMQP session to its links. */
export class Session {
  readonly #channel: Channel;
  readonly #handler: SessionHandler;
  /** A link that we detach stays here until the client detaches too. */
  readonly #links = new Map<number, IncomingLink | OutgoingLink>();

  constructor(channel: Channel, handler: SessionHandler) {
    this.#channel = channel;
    this.#handler = handler;
  }

  dispatch({ performative, fields, payload }: Frame): void {
    switch (performative) {
      case Performative.attach:
        return this.#attach(fields);
      case Performative.flow:
        return this.#flow(fields);
      case Performative.transfer:
        return this.#transfer(fields, payload);
      case Performative.disposition:
        return this.#disposition(fields);
      case Performative.detach:
        return this.#detach(fields);
      default:
        throw new BrokerError("malformed", "A frame has an unexpected performative.");
    }
  }

  resume(): void {
    for (const link of this.#links.values()) if (link instanceof OutgoingLink) link.resume();
  }

  release(ending: Ending): void {
    for (const link of this.#links.values()) link.release(ending);
  }

  #attach(fields: Fields): void {
    const [, handleField, role] = fields;
    const handle = requireNumber(handleField, "handle");
    if (this.#links.has(handle) || handle > MAX_HANDLE) {
      throw new BrokerError("malformed", `Handle ${handle} is in use or out of range.`);
    }
    const link = new (flagOf(role) ? OutgoingLink : IncomingLink)(this.#channel, handle, fields);
    this.#links.set(handle, link);
    try {
      if (link instanceof IncomingLink) this.#handler.attachIncoming(link);
      else this.#handler.attachOutgoing(link);
    } catch (error) {
      link.detach(BrokerError.from(error));
    }
  }

  #flow(fields: Fields): void {
    this.#channel.updateWindow(fields);
    const link = numberOf(fields[4]) === undefined ? undefined : this.#link(fields[4]);
    if (link instanceof OutgoingLink) link.flow(fields);
    this.resume();
  }

  #transfer(fields: Fields, payload: Buffer): void {
    const link = this.#link(fields[0]);
    if (link instanceof OutgoingLink) throw new BrokerError("malformed", "A receiver sent a transfer.");
    this.#channel.countIncomingTransfer();
    link.transfer(fields, payload);
  }

  #disposition([role, firstField, last, settled, state]: Fields): void {
    // A sender has nothing to add: we settle its transfers as they arrive.
    if (!flagOf(role)) return;
    const first = requireNumber(firstField, "first");
    const range = ((numberOf(last) ?? first) - first) >>> 0;
    if (range >= this.#channel.deliveries) {
      throw new BrokerError("malformed", "A disposition covers more deliveries than were sent.");
    }
    for (let offset = 0; offset <= range; offset++) {
      const id = (first + offset) >>> 0;
      const answer = this.#handler.settle(id, state);
      if (answer && !flagOf(settled)) this.#channel.settle("sender", id, answer);
    }
  }

  #detach([handle, closed]: Fields): void {
    this.#link(handle).detach(undefined, flagOf(closed));
    this.#links.delete(requireNumber(handle, "handle"));
  }

  #link(handle: Value | undefined): IncomingLink | OutgoingLink {
    const link = this.#links.get(requireNumber(handle, "handle"));
    if (!link) throw new BrokerError("malformed", "A frame names a link that is not attached.");
    return link;
  }
}
