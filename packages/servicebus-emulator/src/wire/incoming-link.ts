import { BrokerError } from "../broker-error.js";
import type { Channel } from "./channel.js";
import { type Fields, flagOf, numberOf, requireNumber, types, type Value } from "./codec.js";
import { Link } from "./link.js";
import { rejected } from "./outcome.js";

const CREDIT = 5000;
const TOP_UP_AFTER = 500;

/** Takes a whole message, or throws to reject it. It may `answer` later, and with nothing to stay silent. */
export type MessageHandler = (message: Buffer, format: number, answer: (outcome?: Value) => void) => void;

interface Arrival {
  readonly id: number;
  readonly format: number;
  readonly parts: Buffer[];
  size: number;
  settled: boolean;
}

/** A link on which the client sends. */
export class IncomingLink extends Link {
  onMessage: MessageHandler | undefined;
  /** Advertised in our `attach`. */
  maxMessageSize = 0;
  /** The largest transfer that is put together. The frames of a larger one are counted and dropped. */
  maxTransferSize = 0;
  #deliveryCount: number;
  #sinceTopUp = 0;
  #arrival: Arrival | undefined;

  constructor(channel: Channel, handle: number, attach: Fields) {
    super(channel, handle, attach);
    this.#deliveryCount = numberOf(attach[9]) ?? 0;
  }

  accept(): void {
    this.answer({ ...this.termini, maxMessageSize: types.wrap_ulong(this.maxMessageSize) as Value });
    this.#grantCredit();
  }

  #grantCredit(): void {
    this.#sinceTopUp = 0;
    this.channel.flow(this.handle, this.#deliveryCount, CREDIT, false);
  }

  transfer([, id, , format, settled, more, , , , aborted]: Fields, payload: Buffer): void {
    // The client may have sent this before it saw our detach.
    if (!this.attached) return;
    const arrival = (this.#arrival ??= {
      id: requireNumber(id, "delivery-id"),
      format: numberOf(format) ?? 0,
      parts: [],
      size: 0,
      settled: false,
    });
    arrival.settled ||= flagOf(settled);
    arrival.size += payload.length;
    if (payload.length > 0 && arrival.size <= this.maxTransferSize) arrival.parts.push(payload);
    if (flagOf(more) && !flagOf(aborted)) return;

    this.#arrival = undefined;
    this.#deliveryCount = (this.#deliveryCount + 1) >>> 0;
    if (++this.#sinceTopUp >= TOP_UP_AFTER) this.#grantCredit();
    if (!flagOf(aborted)) this.#handOver(arrival);
  }

  #handOver({ id, settled, parts, size, format }: Arrival): void {
    const answer = (outcome?: Value): void => {
      if (outcome && !settled && this.attached) this.channel.settle("receiver", id, outcome);
    };
    try {
      if (size > this.maxTransferSize) throw BrokerError.tooLarge(size, this.maxMessageSize);
      // Always a copy, so that a stored message does not keep a whole socket buffer alive.
      this.onMessage?.(Buffer.concat(parts), format, answer);
    } catch (error) {
      answer(rejected(BrokerError.from(error)));
    }
  }
}
