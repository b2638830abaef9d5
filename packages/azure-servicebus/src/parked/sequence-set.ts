import type { ServiceBusReceivedMessage } from "@azure/service-bus";

/** The SDK's 64-bit integer. */
export type SequenceNumber = NonNullable<ServiceBusReceivedMessage["sequenceNumber"]>;

/** The broker numbers every message that it hands out. */
export function sequenceOf(message: ServiceBusReceivedMessage): SequenceNumber {
  return message.sequenceNumber as SequenceNumber;
}

/** A set of messages that costs little more than a bit for each, as their numbers are mostly consecutive. */
export class SequenceSet {
  readonly #words = new Map<string, number>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  has(message: ServiceBusReceivedMessage): boolean {
    return ((this.#words.get(wordOf(message)) ?? 0) & bitOf(message)) !== 0;
  }

  add(message: ServiceBusReceivedMessage): void {
    if (!this.has(message)) this.#flip(message, 1);
  }

  /** Says whether the message was there. */
  delete(message: ServiceBusReceivedMessage): boolean {
    const had = this.has(message);
    if (had) this.#flip(message, -1);
    return had;
  }

  clear(): void {
    this.#words.clear();
    this.#size = 0;
  }

  #flip(message: ServiceBusReceivedMessage, change: number): void {
    const word = wordOf(message);
    this.#words.set(word, (this.#words.get(word) ?? 0) ^ bitOf(message));
    this.#size += change;
  }
}

function wordOf(message: ServiceBusReceivedMessage): string {
  const { high, low } = sequenceOf(message);
  return `${high}:${low >>> 5}`;
}

function bitOf(message: ServiceBusReceivedMessage): number {
  return 1 << (sequenceOf(message).low & 31);
}
