import type { Message } from "amqplib";

/** What a batch is sized for. */
const USUAL_BYTES = 8 * 2 ** 20;

/** A batch is full once it has this many, so it holds at most one message more. */
const MOST_BYTES = 2 * USUAL_BYTES;

/** The messages of one read from an error queue. A prefetch counts them, and their sizes show only as they arrive. */
export class Batch {
  readonly wanted: number;
  readonly kept: Message[] = [];
  /** What came after it was full, with nothing but its delivery tag. It must be given back. */
  readonly surplus: Message[] = [];
  readonly filled: Promise<void>;
  #onFilled = (): void => {};
  #bytes = 0;
  #largest = 1;

  constructor(wanted: number) {
    this.wanted = wanted;
    this.filled = new Promise((resolve) => (this.#onFilled = resolve));
  }

  get isFull(): boolean {
    return this.kept.length === this.wanted || this.#bytes >= MOST_BYTES;
  }

  /** How many messages like the largest of these the next batch should ask for. */
  get fitting(): number {
    return Math.ceil(USUAL_BYTES / this.#largest);
  }

  add(message: Message): void {
    const size = message.content.length;
    this.#largest = Math.max(this.#largest, size);
    if (this.isFull) {
      this.surplus.push({ fields: message.fields } as Message);
      return;
    }
    this.kept.push(message);
    this.#bytes += size;
    if (this.isFull) this.#onFilled();
  }
}
