import { setImmediate } from "node:timers/promises";
import { TransportError, type Clock } from "@ackord/core";
import type { Delivery, ReceiverListener } from "@ackord/core/adapter";
import { sleep, toError, within } from "@ackord/core/internal";
import type { ConfirmChannel, Message } from "amqplib";
import { limitsOf, publishUntraced } from "../connection/amqplib-internals.js";
import { LARGEST_TABLE } from "../limits.js";
import { SingleActiveReceiver } from "../ordering/ordered-receiver.js";
import type { SourceQueue } from "../receive/queue-delivery.js";
import { FRAME_RESERVE } from "../send/confirm-link.js";
import { dealtCopy } from "./dealt-copy.js";
import { partitionOf, partitionQueue } from "./partition-queues.js";

/** The wait after a partition has refused a message, as a full one does. */
const AFTER_REFUSAL = 250;

/** How long a close waits for the confirms that are due, and again for the channel. An alarm holds both back. */
const CLOSE_LIMIT = 3_000;

/** What a {@link Dealer} needs from its owner. */
export interface DealerOwner {
  readonly clock: Clock;
  readonly count: number;
  keyOf(delivery: Delivery): string | undefined;
  lost(error: Error): void;
}

/** The messages of one key that are yet to be copied, oldest first. */
interface Lane {
  readonly partition: string;
  readonly deliveries: Delivery[];
}

/**
 * Moves messages from an endpoint's queue to their partitions. Every process has one, and the broker keeps one active.
 *
 * It copies one message of each key in a round, and acks those that were confirmed before it starts the next. So a
 * copy that a crash doubles follows its twin at once, and one that is refused is overtaken by nothing. Copies and acks
 * share a channel, so a dealer that has lost the queue can copy no more.
 */
export class Dealer {
  readonly #channel: ConfirmChannel;
  readonly #queue: string;
  readonly #owner: DealerOwner;
  readonly #receiver: SingleActiveReceiver;
  readonly #headerRoom: number;
  readonly #lanes = new Map<string, Lane>();
  /** The partitions that have returned a copy. The confirm that follows a return means nothing. */
  readonly #missing = new Set<string>();
  readonly #ended = new AbortController();
  #arrivals: Delivery[] = [];
  #dealing: Promise<void> | undefined;
  #heldUpSince: number | undefined;

  constructor(channel: ConfirmChannel, queue: SourceQueue, owner: DealerOwner) {
    this.#channel = channel;
    this.#queue = queue.name;
    this.#owner = owner;
    this.#headerRoom = Math.min(LARGEST_TABLE, limitsOf(channel).frameMax - FRAME_RESERVE);
    channel.on("return", ({ fields }: Message) => this.#missing.add(fields.routingKey));
    const listener: ReceiverListener = {
      deliver: (delivery) => {
        this.#arrivals.push(delivery);
        this.#dealing ??= this.#deal().catch((error: unknown) => this.#lose(toError(error)));
      },
      leaseLost: () => {},
      lost: (error) => this.#lose(error),
    };
    this.#receiver = new SingleActiveReceiver(channel, queue, listener, owner.clock, undefined);
  }

  /** For how many milliseconds the broker has refused a copy, or left one unanswered. */
  get heldUpFor(): number {
    return this.#heldUpSince === undefined ? 0 : this.#owner.clock.monotonic() - this.#heldUpSince;
  }

  start(prefetch: number): Promise<void> {
    return this.#receiver.start(prefetch);
  }

  /** Finishes its round, so that the next dealer doubles nothing. */
  async close(): Promise<void> {
    const { clock } = this.#owner;
    this.#ended.abort();
    await this.#receiver.stop();
    if (this.#dealing) await within(clock, CLOSE_LIMIT, this.#dealing);
    await within(clock, CLOSE_LIMIT, this.#receiver.close());
  }

  async #deal(): Promise<void> {
    const { clock } = this.#owner;
    const { signal } = this.#ended;
    for (;;) {
      // The last round's acks are written first. This also leaves amqplib's frame handling, before user code runs.
      await setImmediate();
      if (signal.aborted) return;
      this.#lineUp();
      if (this.#lanes.size === 0) break;
      this.#heldUpSince ??= clock.monotonic();
      const taken = await Promise.all([...this.#lanes].map(([key, lane]) => this.#copyFirst(key, lane)));
      const [missing] = this.#missing;
      if (missing !== undefined) throw new TransportError(`Lost the queue "${missing}": it does not exist`);
      if (taken.includes(false)) await sleep(clock, AFTER_REFUSAL, signal);
      else this.#heldUpSince = undefined;
    }
    this.#dealing = undefined;
  }

  #lineUp(): void {
    const arrivals = this.#arrivals;
    this.#arrivals = [];
    for (const delivery of arrivals) {
      const key = this.#owner.keyOf(delivery) ?? "";
      const lane = this.#lanes.get(key);
      if (lane) {
        lane.deliveries.push(delivery);
      } else {
        const partition = partitionQueue(this.#queue, partitionOf(key, this.#owner.count));
        this.#lanes.set(key, { partition, deliveries: [delivery] });
      }
    }
  }

  /** Gives whether the partition took it. */
  async #copyFirst(key: string, { partition, deliveries }: Lane): Promise<boolean> {
    const delivery = deliveries[0]!;
    const { body, properties } = dealtCopy(delivery.message.native as Message, this.#headerRoom);
    const refusal = await new Promise((answered) =>
      publishUntraced(this.#channel, "", partition, body, properties, answered),
    );
    if (refusal || this.#missing.has(partition)) return false;
    void delivery.settle({ kind: "complete" });
    deliveries.shift();
    if (deliveries.length === 0) this.#lanes.delete(key);
    return true;
  }

  #lose(error: Error): void {
    if (this.#ended.signal.aborted) return;
    this.#ended.abort();
    this.#owner.lost(error);
  }
}
