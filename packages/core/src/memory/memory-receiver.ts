import { TransportError } from "../errors.js";
import type { Receiver, ReceiverListener, Settlement } from "../seam/receiver.js";
import { type Consumer, type MemoryQueue, type Stored, toRawMessage } from "./memory-queue.js";

/** Holds each delivery until it is settled or the receiver closes. */
export class MemoryReceiver implements Receiver, Consumer {
  readonly #queue: MemoryQueue;
  readonly #prefetch: number;
  readonly #listener: ReceiverListener;
  readonly #deadLetter: (stored: Stored, reason: string, description: string) => void;
  readonly #unsettled = new Set<Stored>();

  constructor(
    queue: MemoryQueue,
    prefetch: number,
    listener: ReceiverListener,
    deadLetter: (stored: Stored, reason: string, description: string) => void,
  ) {
    this.#queue = queue;
    this.#prefetch = prefetch;
    this.#listener = listener;
    this.#deadLetter = deadLetter;
    queue.attach(this);
  }

  get hasRoom(): boolean {
    return this.#unsettled.size < this.#prefetch;
  }

  take(stored: Stored): void {
    this.#unsettled.add(stored);
    this.#queue.unsettled++;
    this.#listener.deliver({
      message: toRawMessage(stored),
      identity: undefined,
      redelivered: stored.deliveries > 0,
      deliveryCount: ++stored.deliveries,
      custody: "dead-letters",
      settle: (settlement) => this.#settle(stored, settlement),
    });
  }

  async stop(): Promise<void> {
    this.#queue.detach(this);
  }

  async close(): Promise<void> {
    this.#queue.detach(this);
    for (const stored of this.#unsettled) this.#settle(stored, { kind: "release" });
  }

  #settle(stored: Stored, settlement: Settlement): void {
    if (!this.#unsettled.delete(stored)) throw new TransportError("The receiver is closed");
    this.#queue.unsettled--;
    if (settlement.kind === "release") this.#queue.giveBack(stored);
    if (settlement.kind === "dead-letter")
      this.#deadLetter(stored, settlement.reason, settlement.description);
    this.#queue.dispatchSoon();
  }
}
