import { TransportError } from "../../base/errors.js";
import type {
  Delivery,
  OrderedReceiver,
  Receiver,
  ReceiverListener,
  Settlement,
} from "../../seam/receiver.js";
import { type Consumer, type MemoryQueue, type Stored, toRawMessage } from "./memory-queue.js";

interface MemoryDelivery extends Delivery {
  readonly stored: Stored;
  /** The mark that it has left. */
  mark?: string | undefined;
}

function unmark(delivery: MemoryDelivery): void {
  if (delivery.mark !== undefined) delivery.stored.marks?.delete(delivery.mark);
  delivery.mark = undefined;
}

/** Holds each delivery until it is settled or the receiver closes. */
export class MemoryReceiver implements Receiver, Consumer {
  readonly prefetch: number;
  readonly #queue: MemoryQueue;
  readonly #listener: ReceiverListener;
  readonly #deadLetter: (stored: Stored, reason: string, description: string) => void;
  readonly #unsettled = new Set<Stored>();
  /** What it has released from an ordered queue, which goes back when it closes. */
  readonly #released: Stored[] = [];
  #isStopped = false;

  constructor(
    queue: MemoryQueue,
    prefetch: number,
    listener: ReceiverListener,
    deadLetter: (stored: Stored, reason: string, description: string) => void,
  ) {
    this.#queue = queue;
    this.prefetch = prefetch;
    this.#listener = listener;
    this.#deadLetter = deadLetter;
    queue.attach(this);
  }

  get ordered(): OrderedReceiver | undefined {
    if (!this.#queue.isOrdered) return undefined;
    return {
      prefetch: this.prefetch,
      setConcurrency: () => {},
      setWaiting: () => {},
      async markRun(delivery: MemoryDelivery, name) {
        const marks = (delivery.stored.marks ??= new Set());
        if (marks.has(name)) return true;
        marks.add((delivery.mark = name));
        return false;
      },
      endRun: async (delivery: MemoryDelivery) => unmark(delivery),
    };
  }

  get hasRoom(): boolean {
    return !this.#isStopped && this.#unsettled.size < this.prefetch;
  }

  take(stored: Stored): void {
    this.#unsettled.add(stored);
    this.#queue.unsettled++;
    const delivery: MemoryDelivery = {
      stored,
      message: toRawMessage(stored),
      identity: undefined,
      redelivered: stored.deliveries > 0,
      deliveryCount: ++stored.deliveries,
      custody: "dead-letters",
      settle: (settlement) => {
        unmark(delivery);
        this.#settle(stored, settlement);
      },
    };
    this.#listener.deliver(delivery);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    if (!this.#queue.isOrdered) this.#queue.detach(this);
  }

  async close(): Promise<void> {
    this.#queue.detach(this);
    for (const stored of this.#unsettled) this.#settle(stored, { kind: "release" });
    if (this.#queue.isOrdered) this.#queue.restore(this.#released.splice(0));
  }

  #settle(stored: Stored, settlement: Settlement): void {
    if (!this.#unsettled.delete(stored)) throw new TransportError("The receiver is closed");
    this.#queue.unsettled--;
    if (settlement.kind === "release") {
      if (this.#queue.isOrdered) this.#released.push(stored);
      else this.#queue.giveBack(stored);
    }
    if (settlement.kind === "dead-letter")
      this.#deadLetter(stored, settlement.reason, settlement.description);
    this.#queue.dispatchSoon();
  }
}
