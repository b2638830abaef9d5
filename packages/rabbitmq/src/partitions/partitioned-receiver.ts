import { randomInt } from "node:crypto";
import type { Clock } from "@ackord/core";
import type { Delivery, KeySharing, OrderedReceiver, Receiver, ReceiverListener } from "@ackord/core/adapter";
import { sleep } from "@ackord/core/internal";
import type { Channel, ConfirmChannel } from "amqplib";
import { transportError } from "../connection/broker-errors.js";
import { closeChannel } from "../connection/channels.js";
import { SingleActiveReceiver } from "../ordering/ordered-receiver.js";
import type { AgreedPrefetch } from "../ordering/prefetch-records.js";
import type { RunMarks } from "../ordering/run-marks.js";
import type { SourceQueue } from "../receive/queue-delivery.js";
import { Balancer, type Holdings } from "./balancer.js";
import { Dealer } from "./dealer.js";

/** The wait between the balancer's steps. It varies, so that processes do not keep choosing at the same moment. */
const STEP_WAIT = [500, 1_000] as const;

/** How long the dealer may be held up before health says so. */
const HELD_UP_LIMIT = 10_000;

/** What a {@link PartitionedReceiver} reads, and with what. */
export interface Partitioned {
  /** The endpoint's own queue. */
  readonly queue: string;
  readonly count: number;
  readonly clock: Clock;
  readonly marks: RunMarks | undefined;
  /** Asks the broker for the prefetch of each queue. */
  agreePrefetch(): Promise<AgreedPrefetch>;
  sourceOf(queue: string): SourceQueue;
  openChannel(): Promise<Channel>;
  /** On a connection that may publish. Missing while the partitions are being drained. */
  readonly openDealingChannel: (() => Promise<ConfirmChannel>) | undefined;
  /** Takes what is wrong now, for the bus's health. */
  report(problem: string | undefined): void;
}

/** Reads this process's share of an endpoint's partitions, each on a channel of its own. Losing any part loses all. */
export class PartitionedReceiver implements Receiver, OrderedReceiver, Holdings {
  readonly ordered: OrderedReceiver = this;
  prefetch: number = Infinity;
  prefetchProblem: string | undefined;
  readonly #parts: Partitioned;
  readonly #listener: ReceiverListener;
  readonly #keys: KeySharing;
  readonly #held = new Map<string, SingleActiveReceiver>();
  readonly #handovers = new Set<Promise<void>>();
  readonly #receiverOf = new WeakMap<Delivery<unknown>, OrderedReceiver>();
  readonly #stopped = new AbortController();
  #balancer: Balancer | undefined;
  #dealer: Dealer | undefined;
  #left: Promise<unknown> | undefined;
  /** A newer process may have raised the prefetch, so each of the balancer's steps that takes a partition asks anew. */
  #isPrefetchFresh = false;
  #isLive = false;
  #loss: Error | undefined;

  constructor(parts: Partitioned, listener: ReceiverListener) {
    if (!listener.keys) throw new TypeError("Partitions need a listener that has keys");
    this.#parts = parts;
    this.#listener = listener;
    this.#keys = listener.keys;
  }

  get held(): string[] {
    return [...this.#held.keys()];
  }

  async start(progress: () => void): Promise<void> {
    const parts = this.#parts;
    const { queue, count, clock } = parts;
    await this.#agreePrefetch();
    if (parts.openDealingChannel) {
      this.#dealer = new Dealer(this.#keep(await parts.openDealingChannel()), parts.sourceOf(queue), {
        clock,
        count,
        keyOf: (delivery) => this.#keys.keyOf(delivery),
        lost: (error) => this.lost(error),
      });
      await this.#dealer.start(this.prefetch);
      progress();
    }
    const balancer = new Balancer(this.#keep(await parts.openChannel()), queue, count, this);
    this.#balancer = balancer;
    await balancer.join();
    progress();
    await balancer.step();
    if (this.#loss) throw this.#loss;
    this.#isLive = true;
    parts.report(this.#problem());
    this.#keepBalancing(balancer).catch((error: unknown) =>
      this.lost(transportError(`share the partitions of "${queue}"`, error)),
    );
  }

  async take(partition: string): Promise<void> {
    const { clock, marks } = this.#parts;
    const listener: ReceiverListener = {
      deliver: (delivery) => {
        this.#receiverOf.set(delivery, receiver);
        this.#listener.deliver(delivery);
      },
      leaseLost: (delivery, reason) => this.#listener.leaseLost(delivery, reason),
      lost: (error) => this.lost(error),
    };
    if (!this.#isPrefetchFresh) await this.#agreePrefetch();
    const channel = this.#keep(await this.#parts.openChannel());
    const source = this.#parts.sourceOf(partition);
    const receiver: SingleActiveReceiver = new SingleActiveReceiver(channel, source, listener, clock, marks);
    this.#held.set(partition, receiver);
    await receiver.start(this.prefetch);
  }

  handOver(partition: string): void {
    const receiver = this.#held.get(partition);
    if (!receiver) return;
    this.#held.delete(partition);
    const handover: Promise<void> = receiver
      .stop()
      .then(() => this.#keys.recall((delivery) => this.#receiverOf.get(delivery) === receiver))
      .then(() => receiver.close())
      .finally(() => this.#handovers.delete(handover));
    this.#handovers.add(handover);
  }

  /** Also after `stop`, since handlers that are still running must hear that their keys may have moved. */
  lost(error: Error): void {
    if (this.#loss) return;
    this.#loss = error;
    if (this.#isLive) this.#listener.lost(error);
  }

  /** The prefetch does not follow the concurrency. */
  setConcurrency(): void {}

  /** A handover takes back a key that waits, like any other. */
  setWaiting(): void {}

  markRun(delivery: Delivery<unknown>, name: string): Promise<boolean> {
    return this.#receiverOf.get(delivery)!.markRun(delivery, name);
  }

  endRun(delivery: Delivery<unknown>): Promise<void> {
    return this.#receiverOf.get(delivery)!.endRun(delivery);
  }

  /** Each partition goes as soon as its own handlers have finished. */
  stop(): Promise<void> {
    this.#stopped.abort();
    for (const partition of this.held) this.handOver(partition);
    this.#left ??= Promise.all([this.#balancer?.leave(), this.#dealer?.close()]);
    return Promise.resolve();
  }

  async close(): Promise<void> {
    this.#isLive = false;
    await this.stop();
    await Promise.all([this.#left, ...this.#handovers]);
    this.#parts.report(undefined);
  }

  async #keepBalancing(balancer: Balancer): Promise<void> {
    const { clock } = this.#parts;
    const { signal } = this.#stopped;
    try {
      for (;;) {
        await sleep(clock, randomInt(...STEP_WAIT), signal);
        if (signal.aborted) return;
        this.#parts.report(this.#problem());
        this.#isPrefetchFresh = false;
        await balancer.step();
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  async #agreePrefetch(): Promise<void> {
    ({ prefetch: this.prefetch, prefetchProblem: this.prefetchProblem } = await this.#parts.agreePrefetch());
    this.#isPrefetchFresh = true;
  }

  /** Gives a channel that has opened, unless this receiver has stopped meanwhile. */
  #keep<Kind extends Channel>(channel: Kind): Kind {
    if (this.#stopped.signal.aborted) void closeChannel(channel);
    this.#stopped.signal.throwIfAborted();
    return channel;
  }

  #problem(): string | undefined {
    const { queue } = this.#parts;
    if (!this.#dealer)
      return `New messages wait in the queue "${queue}", since "drainPartitions" is set. Remove it once the partitions have been replaced`;
    return this.#dealer.heldUpFor > HELD_UP_LIMIT
      ? `The partitions of the queue "${queue}" are not taking its messages. One is full or down, or the broker has a resource alarm`
      : undefined;
  }
}
