import { setImmediate } from "node:timers";
import { LinkedQueue } from "../../base/linked-queue.js";
import type { Progress, QueueCounts } from "../../seam/counts.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import type { DeadLetter } from "../../seam/parked.js";
import { worstOf } from "../progress/progress.js";

/** A message in a queue. */
export interface Stored {
  readonly message: OutgoingMessage;
  /** Unique in the broker, and rising. */
  readonly sequence: number;
  readonly deadLetter: DeadLetter | undefined;
  deliveries: number;
  /** Its runs that have begun and not ended. */
  marks?: Set<string>;
}

/** Something that takes messages from a queue. */
export interface Consumer {
  readonly hasRoom: boolean;
  take(stored: Stored): void;
}

/** One endpoint's queue, with its parked messages. */
export class MemoryQueue {
  readonly name: string;
  /** Only its oldest consumer gets messages, until that one has closed. */
  readonly isOrdered: boolean;
  /** In order of arrival. */
  readonly parked = new Set<Stored>();
  /** Parked messages that a pass is holding. */
  readonly locked = new Set<Stored>();
  /** Each tells how one bus gets on with the queue's messages. */
  readonly reports = new Set<() => Progress | undefined>();
  unsettled = 0;

  readonly #returned = new LinkedQueue<Stored>();
  readonly #ready = new LinkedQueue<Stored>();
  readonly #consumers = new Set<Consumer>();
  #isDispatchScheduled = false;

  constructor(name: string, isOrdered: boolean = false) {
    this.name = name;
    this.isOrdered = isOrdered;
  }

  get ready(): number {
    return this.#returned.size + this.#ready.size;
  }

  get consumers(): number {
    return this.#consumers.size;
  }

  get heldUp(): QueueCounts["heldUp"] {
    const told = [...this.reports].flatMap((read) => read() ?? []);
    const worst = worstOf(told);
    if (worst === "stuck" || worst === "slow") return worst;
    return this.unsettled > 0 && told.length < this.consumers ? "unknown" : undefined;
  }

  add(stored: Stored): void {
    this.#ready.push(stored);
    this.dispatchSoon();
  }

  /** A message that was given back goes before those that have never been delivered. */
  giveBack(stored: Stored): void {
    this.#returned.push(stored);
    this.dispatchSoon();
  }

  /** What an ordered queue's consumer leaves goes back in the order of its arrival. */
  restore(left: readonly Stored[]): void {
    const all = [...left];
    for (let stored; (stored = this.#returned.shift());) all.push(stored);
    for (const stored of all.sort((a, b) => a.sequence - b.sequence)) this.giveBack(stored);
  }

  attach(consumer: Consumer): void {
    this.#consumers.add(consumer);
    this.dispatchSoon();
  }

  detach(consumer: Consumer): void {
    this.#consumers.delete(consumer);
    this.dispatchSoon();
  }

  /** In a later turn of the event loop, as from a real broker, so that a busy bus cannot starve timers and I/O. */
  dispatchSoon(): void {
    if (this.#isDispatchScheduled || this.ready === 0) return;
    this.#isDispatchScheduled = true;
    setImmediate(() => {
      this.#isDispatchScheduled = false;
      for (let consumer; this.ready > 0 && (consumer = this.#nextConsumer());) {
        consumer.take((this.#returned.shift() ?? this.#ready.shift()) as Stored);
      }
    });
  }

  #nextConsumer(): Consumer | undefined {
    for (const consumer of this.#consumers) {
      if (this.isOrdered) return consumer.hasRoom ? consumer : undefined;
      if (!consumer.hasRoom) continue;
      // To the back of the line.
      if (this.#consumers.size > 1 && this.#consumers.delete(consumer)) this.#consumers.add(consumer);
      return consumer;
    }
    return undefined;
  }
}

/** Every reader gets its own bytes and headers, as it would from a socket. */
export function toRawMessage({ message }: Pick<Stored, "message">): RawMessage {
  const { id, sendId, type, contentType, contentEncoding, replyTo, requestId } = message;
  const body = Buffer.from(message.body);
  return {
    body,
    id,
    sendId,
    type,
    contentType,
    contentEncoding,
    routingKey: undefined,
    replyTo,
    requestId,
    headers: { ...message.headers },
    native: undefined,
  };
}
