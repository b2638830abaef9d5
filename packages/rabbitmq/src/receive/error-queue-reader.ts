import type { Clock } from "@ackord/core";
import { within, type DeadLetter, type ParkedMessage, type ParkedReader } from "@ackord/core/adapter";
import type { Channel, Message } from "amqplib";
import { transportError } from "../connection/broker-errors.js";
import { closeChannel, openChannel, type ChannelSource } from "../connection/channels.js";
import { answerWithin } from "../waiting.js";
import { toRawMessage } from "../wire-format.js";
import { Settlements } from "./settlements.js";

const FIRST_BATCH = 4;
const LARGEST_BATCH = 500;
const BATCH_BYTES = 8 * 2 ** 20;

/** The broker walks a channel's unsettled deliveries for each ack, so those left are spread over channels. */
const HELD_PER_CHANNEL = 2_000;

/** How long a batch may stand still before we ask whether someone else has taken the rest. */
const PATIENCE = 1_000;

/** Bounds each request, and the wait for a batch that the queue says it has. */
const ANSWER_LIMIT = 60_000;

/** Another reader may take what we give back, and then the count that we wait for never comes. */
const VISIBLE_LIMIT = 5_000;

interface Lane {
  readonly channel: Channel;
  readonly settlements: Settlements;
}

/**
 * One pass over an error queue. AMQP cannot peek, so what the pass leaves stays unacknowledged on the broker,
 * and out of our memory, until it ends. Each batch has a consumer of its own, since prefetch is per consumer.
 */
export class ErrorQueueReader implements ParkedReader {
  readonly #source: ChannelSource;
  readonly #queue: string;
  readonly #clock: Clock;
  readonly #lanes: Lane[] = [];
  #unread = 0;
  #batchSize = FIRST_BATCH;

  constructor(source: ChannelSource, queue: string, clock: Clock) {
    this.#source = source;
    this.#queue = queue;
    this.#clock = clock;
  }

  async start(): Promise<void> {
    this.#unread = await this.#ready(await this.#lane());
  }

  async next(): Promise<readonly ParkedMessage[]> {
    if (this.#unread <= 0) return [];
    try {
      this.#requireOpen();
      return await answerWithin(this.#clock, ANSWER_LIMIT, this.#readBatch());
    } catch (error) {
      throw transportError(`read the queue "${this.#queue}"`, error);
    }
  }

  async close(): Promise<void> {
    try {
      this.#requireOpen();
      await answerWithin(this.#clock, ANSWER_LIMIT, this.#giveBack());
    } catch (error) {
      throw transportError(`finish reading the queue "${this.#queue}"`, error);
    } finally {
      for (const { channel } of this.#lanes.splice(0)) void closeChannel(channel);
    }
  }

  /** What a closed channel held is back in the queue, and would come twice. */
  #requireOpen(): void {
    if (this.#lanes.some(({ settlements }) => !settlements.open)) throw new Error("its channel was lost");
  }

  async #lane(): Promise<Lane> {
    const current = this.#lanes.at(-1);
    if (current && current.settlements.held < HELD_PER_CHANNEL) return current;
    const channel = await openChannel(this.#source);
    const lane = { channel, settlements: new Settlements(channel, this.#clock) };
    this.#lanes.push(lane);
    return lane;
  }

  async #ready({ channel }: Pick<Lane, "channel">): Promise<number> {
    return (await channel.checkQueue(this.#queue)).messageCount;
  }

  async #readBatch(): Promise<ParkedMessage[]> {
    const lane = await this.#lane();
    const { channel, settlements } = lane;
    const wanted = Math.min(this.#batchSize, this.#unread);
    const batch: Message[] = [];
    let onFull = (): void => {};
    const full = new Promise<void>((resolve) => (onFull = resolve));

    await channel.prefetch(wanted);
    const { consumerTag } = await channel.consume(this.#queue, (message) => {
      if (message === null) return;
      settlements.track(message);
      if (batch.push(message) === wanted) onFull();
    });
    // The queue counts a message as taken before it arrives, so only a second empty answer ends the pass.
    for (let emptyAnswers = 0; batch.length < wanted && emptyAnswers < 2;) {
      const before = batch.length;
      await within(this.#clock, PATIENCE, full);
      emptyAnswers = batch.length === before && (await this.#ready(lane)) === 0 ? emptyAnswers + 1 : 0;
    }
    await channel.cancel(consumerTag);

    this.#unread = batch.length < wanted ? 0 : this.#unread - wanted;
    const largest = Math.max(1, ...batch.map(({ content }) => content.length));
    this.#batchSize = Math.min(LARGEST_BATCH, 4 * this.#batchSize, Math.ceil(BATCH_BYTES / largest));
    return batch.map((native) => ({
      message: toRawMessage(native),
      ref: undefined,
      deadLetter: deadLetterOf(native),
      remove: () => settlements.ack(native),
    }));
  }

  async #giveBack(): Promise<void> {
    const lanes = this.#lanes;
    for (const { settlements } of lanes) await settlements.drain(this.#queue);
    const held = lanes.reduce((sum, { settlements }) => sum + settlements.held, 0);
    const channel = await openChannel(this.#source);
    try {
      const expected = held + (await this.#ready({ channel }));
      for (const lane of lanes) await lane.channel.close();
      // The broker answers a close before the queue has taken the messages back.
      const deadline = this.#clock.monotonic() + VISIBLE_LIMIT + held / 10;
      while (held > 0 && (await this.#ready({ channel })) < expected && this.#clock.monotonic() < deadline) {
        await new Promise<void>((resolve) => this.#clock.setTimer(10, resolve));
      }
    } finally {
      await closeChannel(channel);
    }
  }
}

/** A copy that core parked has no `x-death`. The latest death comes first. */
function deadLetterOf({ properties }: Message): DeadLetter | undefined {
  const deaths: unknown = properties.headers?.["x-death"];
  const death = (Array.isArray(deaths) ? deaths[0] : undefined) as
    | { reason?: unknown; queue?: unknown; time?: { value?: unknown } }
    | undefined;
  if (typeof death?.reason !== "string" || typeof death.queue !== "string") return undefined;
  const seconds = death.time?.value;
  return {
    reason: death.reason,
    description: `RabbitMQ dead-lettered the message from the queue "${death.queue}" (${death.reason})`,
    deliveries: 0,
    at: typeof seconds === "number" ? new Date(seconds * 1000) : undefined,
  };
}
