import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import Long from "long";
import { sequenceOf } from "./sequence-set.js";
import type { SequenceNumber } from "./sequence-set.js";

/** Peeks at up to `count` messages, from a sequence number on. */
export type Peek = (count: number, from: SequenceNumber) => Promise<ServiceBusReceivedMessage[]>;

/** The most partitions that an entity has. */
const PEEKS_AT_ONCE = 16;
/** How many turns each partition gets before one that has not answered counts as empty. */
const TURNS = 3;

/** The top 16 bits of a sequence number name its partition. An entity without partitions has only 0. */
export function partitionOf({ high }: SequenceNumber): number {
  return high >>> 16;
}

/**
 * Peeks at every message of a partitioned entity, once each, from the lowest partition to the highest.
 *
 * Any one partition that has a message from the given number on may answer a peek. Plain paging would jump to that
 * partition, and leave the lower ones out. So this moves on only when many answers in a row show nothing lower.
 */
export async function* scanPartitions(
  peek: Peek,
  pageSize: number,
): AsyncGenerator<ServiceBusReceivedMessage[]> {
  /** By partition, the number after the last that was read. */
  const cursors = new Map<number, SequenceNumber>();
  const isUnread = (number: SequenceNumber): boolean =>
    cursors.get(partitionOf(number))?.greaterThan(number) !== true;
  let from = await lowestFrom(peek, Long.ZERO);
  while (from) {
    // An answer from a higher partition starts at its first message, so it is of use too.
    for (let tries = 0; isUnread(from) && tries < PEEKS_AT_ONCE; tries++) {
      const page = (await peek(pageSize, from)).filter((message) => isUnread(sequenceOf(message)));
      for (const number of page.map(sequenceOf)) {
        if (isUnread(number)) cursors.set(partitionOf(number), number.add(1));
      }
      yield page;
    }
    from = await lowestFrom(peek, cursors.get(partitionOf(from)) ?? from);
  }
}

/** The peeks go out together, so that they cost one round trip, and another reader's do not come between them. */
async function lowestFrom(peek: Peek, from: SequenceNumber): Promise<SequenceNumber | undefined> {
  const partitions = new Set<number>();
  let lowest: SequenceNumber | undefined;
  let asked = 0;
  do {
    const answers = await Promise.all(Array.from({ length: PEEKS_AT_ONCE }, () => peek(1, from)));
    asked += PEEKS_AT_ONCE;
    for (const number of answers.flat().map(sequenceOf)) {
      partitions.add(partitionOf(number));
      if (!lowest?.lessThan(number)) lowest = number;
    }
  } while (!partitions.has(partitionOf(from)) && asked < TURNS * partitions.size);
  return lowest;
}
