import type { BrokerError } from "../broker-error.js";
import { SortedSet } from "./sorted-set.js";
import { bySequenceNumber, type StoredMessage } from "./stored-message.js";

export interface Consumer {
  detach(error: BrokerError): void;
  readonly ready: boolean;
  /** Must lock or remove the message, or cease to be ready. */
  deliver(message: StoredMessage): void;
}

/** Messages that wait to be received, and the consumers that take turns at them. */
export class Line {
  readonly waiting: SortedSet<StoredMessage> = new SortedSet(
    (a, b) => a.place - b.place || bySequenceNumber(a, b),
  );
  /** In the order of their turns. */
  readonly consumers = new Set<Consumer>();
  readonly #expireIfDue: (message: StoredMessage) => boolean;
  #dispatchDue = false;

  /** The timer that expires a message may be late, so `expireIfDue` gets a look before each delivery. */
  constructor(expireIfDue: (message: StoredMessage) => boolean) {
    this.#expireIfDue = expireIfDue;
  }

  join(message: StoredMessage): void {
    this.waiting.add(message);
    if (this.#dispatchDue || this.consumers.size === 0) return;
    // A tick later, so that messages which return together go out in order, and not to links that are ending.
    this.#dispatchDue = true;
    process.nextTick(() => {
      this.#dispatchDue = false;
      this.dispatch();
    });
  }

  dispatch(): void {
    for (let message; (message = this.waiting.first);) {
      if (this.#expireIfDue(message)) continue;
      const consumer = this.#nextConsumer();
      if (!consumer) return;
      consumer.deliver(message);
    }
  }

  #nextConsumer(): Consumer | undefined {
    for (const consumer of this.consumers) {
      if (!consumer.ready) continue;
      if (this.consumers.size > 1 && this.consumers.delete(consumer)) this.consumers.add(consumer);
      return consumer;
    }
    return undefined;
  }
}
