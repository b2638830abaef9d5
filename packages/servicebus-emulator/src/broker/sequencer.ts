import { createHash } from "node:crypto";

export const PARTITIONS = 16;
/** The top 16 bits of a sequence number are its partition. */
export const PARTITION_SPAN: number = 2 ** 48;

/** Numbers an entity's messages, with a sequence for each partition. */
export class Sequencer {
  readonly #counts: number[];
  #turn = 0;

  constructor(partitions: number) {
    this.#counts = Array.from({ length: partitions }, () => 0);
  }

  /** Messages with the same key share a partition, and those with none take turns. */
  next(key: string | undefined): number {
    const partition = this.#partitionFor(key);
    // Only an entity without partitions counts from 1.
    const id = this.#counts.length === 1 ? 0 : partition + 1;
    return id * PARTITION_SPAN + ++this.#counts[partition]!;
  }

  #partitionFor(key: string | undefined): number {
    const { length } = this.#counts;
    if (length === 1) return 0;
    return (key === undefined ? this.#turn++ : createHash("sha256").update(key).digest()[0]!) % length;
  }
}

export function partitionOf(sequenceNumber: number): number {
  return Math.floor(sequenceNumber / PARTITION_SPAN);
}
