import type { Clock } from "@ackord/core";
import type { Replies } from "amqplib";
import { missingEntity } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import { findCount, membersQueue, partitionQueues } from "./partition-queues.js";

/** How long a queue's number of partitions is remembered, since finding it leaves a line in the broker's log. */
const REMEMBER_FOR = 60_000;

/** What waits in a queue's partitions, and how many processes share them. */
export interface Dealt {
  readonly waiting: number;
  readonly consumers: number;
}

/** Counts what waits in partitions, for a caller who knows only an endpoint's name. */
export class PartitionCounts {
  readonly #clock: Clock;
  readonly #known = new Map<string, { readonly count: number; readonly until: number }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Gives nothing for a queue with no partitions. The queue must exist, which bounds what is remembered. */
  async of(side: SideChannels, queue: string): Promise<Dealt | undefined> {
    const now = this.#clock.monotonic();
    const known = this.#known.get(queue);
    if (known && now < known.until) {
      try {
        return await sum(side, queue, known.count);
      } catch (error) {
        if (!missingEntity(error)) throw error;
      }
    }
    const count = await findCount(side, queue);
    this.#known.set(queue, { count, until: now + REMEMBER_FOR });
    return sum(side, queue, count);
  }
}

async function sum(side: SideChannels, queue: string, count: number): Promise<Dealt | undefined> {
  if (count === 0) return undefined;
  const look = (name: string): Promise<Replies.AssertQueue> =>
    side.run((channel) => channel.checkQueue(name));
  const partitions = await Promise.all(partitionQueues(queue, count).map(look));
  const waiting = partitions.reduce((total, { messageCount }) => total + messageCount, 0);
  return { waiting, consumers: (await look(membersQueue(queue))).consumerCount };
}
