import { TransportError } from "@ackord/core";
import type { Channel } from "amqplib";
import { reasonOf } from "../connection/broker-errors.js";
import { closeChannel } from "../connection/channels.js";
import { watchChannel } from "../connection/watch-channel.js";
import { consume } from "../receive/consume.js";
import { membersQueue, partitionQueues, takingQueue, wantedQueue } from "./partition-queues.js";
import { leastShare, shareChange } from "./share.js";

/** A process that has its share looks for free partitions only in every so many steps, or when the members change. */
const LOOK_EVERY = 4;

/**
 * A partition that has been free for so many steps is taken even beyond a share. After a split in a cluster, a process
 * can count one as its own in which it only stands by, and the broker shows that to nobody.
 */
const NEGLECTED_AFTER = 8;

/** The partitions that one process reads. */
export interface Holdings {
  /** The queues that it reads, and is not handing over, in the order in which it took them. */
  readonly held: readonly string[];
  take(partition: string): Promise<void>;
  /** The partition is free once its running handlers have finished. */
  handOver(partition: string): void;
  lost(error: Error): void;
}

/**
 * Spreads an endpoint's partitions over its processes, by the broker's consumer counts alone. A process reads only the
 * partitions that it has taken. Order does not depend on that, since the broker keeps only one reader active.
 */
export class Balancer {
  readonly #channel: Channel;
  readonly #holdings: Holdings;
  readonly #members: string;
  readonly #wanted: string;
  readonly #taking: string;
  readonly #partitions: readonly string[];
  /** This process's consumer on `#wanted`. */
  #wantingTag: string | undefined;
  /** The step at which each partition that is free was first seen so. */
  #freeSince = new Map<string, number>();
  #lastMembers = 0;
  #steps = 0;
  #hasLeft = false;

  constructor(channel: Channel, queue: string, count: number, holdings: Holdings) {
    this.#channel = channel;
    this.#holdings = holdings;
    this.#members = membersQueue(queue);
    this.#wanted = wantedQueue(queue, count);
    this.#taking = takingQueue(queue);
    this.#partitions = partitionQueues(queue, count);
    watchChannel(channel, {
      closing: () => {},
      closed: (cause) => {
        if (this.#hasLeft) return;
        holdings.lost(new TransportError(`Lost the queue "${queue}": ${reasonOf(cause)}`, { cause }));
      },
    });
  }

  async join(): Promise<void> {
    await this.#channel.prefetch(1);
    await this.#countIn(this.#members);
  }

  leave(): Promise<void> {
    this.#hasLeft = true;
    return closeChannel(this.#channel);
  }

  /** Takes or hands over partitions, towards this process's share. */
  async step(): Promise<void> {
    const holdings = this.#holdings;
    const count = this.#partitions.length;
    const members = Math.max(1, await this.#consumersOf(this.#members));
    const wanting = (await this.#consumersOf(this.#wanted)) - (this.#wantingTag === undefined ? 0 : 1);
    const least = leastShare(count, members);
    const { held } = holdings;
    const isDue = ++this.#steps % LOOK_EVERY === 0 || this.#freeSince.size > 0;
    const mustLook = isDue || wanting > 0 || held.length < least || members !== this.#lastMembers;
    this.#lastMembers = members;
    const free = mustLook ? await this.#free(held) : [];

    const change = shareChange({ count, members, wanting, held: held.length, free: free.length });
    const neglected = free.filter((each) => this.#steps - this.#freeSince.get(each)! >= NEGLECTED_AFTER);
    // The oldest go first, so that one in which it only stands by goes in the end.
    if (change < 0) for (const partition of held.slice(0, -change)) holdings.handOver(partition);
    else if (change > 0) await this.#take(free, change);
    else if (neglected.length > 0) await this.#take(neglected, 1);
    await this.#setWanting(holdings.held.length < least);
  }

  async #free(held: readonly string[]): Promise<string[]> {
    const freeSince = new Map<string, number>();
    for (const partition of this.#partitions) {
      if (!held.includes(partition) && (await this.#consumersOf(partition)) === 0)
        freeSince.set(partition, this.#freeSince.get(partition) ?? this.#steps);
    }
    this.#freeSince = freeSince;
    return [...freeSince.keys()];
  }

  /**
   * A partition's count leaves out those who stand by, so two that took it at once would never know. They take turns:
   * of two that consume `#taking` at once, the later sees the other, and waits for its next step.
   */
  async #take(candidates: readonly string[], most: number): Promise<void> {
    const turn = await this.#countIn(this.#taking);
    let left = (await this.#consumersOf(this.#taking)) === 1 ? most : 0;
    for (const partition of candidates) {
      if (left === 0 || (await this.#consumersOf(partition)) > 0) continue;
      await this.#holdings.take(partition);
      left--;
    }
    await this.#channel.cancel(turn);
  }

  async #setWanting(isWanting: boolean): Promise<void> {
    const tag = this.#wantingTag;
    if (isWanting) {
      this.#wantingTag ??= await this.#countIn(this.#wanted);
    } else if (tag !== undefined) {
      await this.#channel.cancel(tag);
      this.#wantingTag = undefined;
    }
  }

  #countIn(queue: string): Promise<string> {
    return consume(this.#channel, queue, (message) => {
      if (message) return;
      this.#holdings.lost(new TransportError(`Lost the queue "${queue}": the broker cancelled the consumer`));
    });
  }

  async #consumersOf(queue: string): Promise<number> {
    return (await this.#channel.checkQueue(queue)).consumerCount;
  }
}
