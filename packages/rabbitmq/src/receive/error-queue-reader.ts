import type { Clock } from "@ackord/core";
import type { DeadLetter, ParkedMessage, ParkedReader } from "@ackord/core/adapter";
import { GAVE_UP, sleep, within } from "@ackord/core/internal";
import type { Channel, Message } from "amqplib";
import { ACCESS_REFUSED, codeOf, transportError } from "../connection/broker-errors.js";
import { closeChannel, openChannel, type ChannelSource } from "../connection/channels.js";
import { lastDeath, toRawMessage } from "../wire-format.js";
import { Batch } from "./batch.js";
import { consume } from "./consume.js";
import { Settlements } from "./settlements.js";

const FIRST_BATCH = 4;
const LARGEST_BATCH = 500;

/** The broker walks a channel's unsettled deliveries for each ack, so those left are spread over channels. */
const HELD_PER_CHANNEL = 2_000;

/** How long a batch may stand still before we ask whether someone else has taken the rest. */
const STALL_CHECK = 1_000;

/** The longest wait with neither an answer nor a delivery. */
const SILENCE_LIMIT = 60_000;

/** Another reader may take what we give back, so the wait for it ends when the count stands still this long. */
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
  #batches = 0;
  #batchSize = FIRST_BATCH;
  #heardAt = -Infinity;
  #counting: "passive-declare" | "get" = "passive-declare";

  constructor(source: ChannelSource, queue: string, clock: Clock) {
    this.#source = source;
    this.#queue = queue;
    this.#clock = clock;
  }

  async start(): Promise<void> {
    try {
      this.#unread = await this.#ready(await this.#lane());
    } catch (error) {
      // RabbitMQ 4.2.6 and 4.3.0 want the right to configure for a passive declare. The refusal closed the channel.
      if (codeOf(error) !== ACCESS_REFUSED) throw error;
      this.#lanes.pop();
      this.#counting = "get";
      this.#unread = await this.#ready(await this.#lane());
    }
  }

  async next(): Promise<readonly ParkedMessage[]> {
    if (this.#unread <= 0) return [];
    try {
      this.#requireOpen();
      return await this.#readBatch();
    } catch (error) {
      throw transportError(`read the queue "${this.#queue}"`, error);
    }
  }

  async close(): Promise<void> {
    try {
      this.#requireOpen();
      await this.#giveBack();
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

  /** An answer waits behind the deliveries that are on their way, so it has as long as those keep coming. */
  async #answer<Value>(request: Promise<Value>): Promise<Value> {
    const askedAt = this.#clock.monotonic();
    for (;;) {
      const answer = await within(this.#clock, STALL_CHECK, request);
      if (answer !== GAVE_UP) return answer;
      this.#requireHeard(askedAt);
    }
  }

  #requireHeard(askedAt: number): void {
    const silence = this.#clock.monotonic() - Math.max(askedAt, this.#heardAt);
    if (silence > SILENCE_LIMIT) throw new Error(`no answer within ${SILENCE_LIMIT} ms`);
  }

  async #lane(): Promise<Lane> {
    const current = this.#lanes.at(-1);
    return current && current.settlements.held < HELD_PER_CHANNEL ? current : this.#newLane();
  }

  async #newLane(): Promise<Lane> {
    const channel = await this.#answer(openChannel(this.#source));
    const lane = { channel, settlements: new Settlements(channel, this.#clock) };
    this.#lanes.push(lane);
    return lane;
  }

  async #ready({ channel }: Lane): Promise<number> {
    if (this.#counting === "passive-declare")
      return (await this.#answer(channel.checkQueue(this.#queue))).messageCount;
    const first = await this.#answer(channel.get(this.#queue));
    if (!first) return 0;
    channel.reject(first, true);
    return first.fields.messageCount + 1;
  }

  async #readBatch(): Promise<ParkedMessage[]> {
    const lane = await this.#lane();
    const { channel, settlements } = lane;
    const batch = new Batch(Math.min(this.#batchSize, this.#unread));

    await this.#answer(channel.prefetch(batch.wanted));
    const receive = (message: Message | null): void => {
      if (message === null) return;
      this.#heardAt = this.#clock.monotonic();
      settlements.track(message);
      batch.add(message);
    };
    // On RabbitMQ 3.13 a quorum queue takes back a closed channel's deliveries in the order of their consumers' tags.
    const consumerTag = `ackord.batch.${String(++this.#batches).padStart(9, "0")}`;
    await this.#answer(consume(channel, this.#queue, receive, { consumerTag }));
    const askedAt = this.#clock.monotonic();
    // The queue counts a message as taken before it arrives, so only a second empty answer ends the pass.
    for (let emptyAnswers = 0; !batch.isFull && emptyAnswers < 2;) {
      const before = batch.kept.length;
      await within(this.#clock, STALL_CHECK, batch.filled);
      const isEmpty = batch.kept.length === before && (await this.#ready(lane)) === 0;
      emptyAnswers = isEmpty && batch.kept.length === before ? emptyAnswers + 1 : 0;
      this.#requireHeard(askedAt);
    }
    await this.#answer(channel.cancel(consumerTag));
    for (const message of batch.surplus) settlements.reject(message, true);

    this.#unread = batch.isFull ? this.#unread - batch.kept.length : 0;
    this.#batchSize = Math.min(LARGEST_BATCH, 4 * this.#batchSize, batch.fitting);
    return batch.kept.map((native) => ({
      message: toRawMessage(native),
      ref: undefined,
      deadLetter: deadLetterOf(native),
      remove: () => settlements.ack(native),
    }));
  }

  async #giveBack(): Promise<void> {
    const lanes = [...this.#lanes];
    for (const { settlements } of lanes) await this.#answer(settlements.drain(this.#queue));
    const held = lanes.reduce((sum, { settlements }) => sum + settlements.held, 0);
    const counter = held > 0 ? await this.#newLane() : undefined;
    let count = counter ? await this.#ready(counter) : 0;
    const expected = held + count;
    for (const { channel } of lanes) await this.#answer(channel.close());
    if (!counter) return;
    // The broker answers a close before the queue has taken the messages back.
    const limit = VISIBLE_LIMIT + held / 10;
    for (let grewAt = this.#clock.monotonic(); this.#clock.monotonic() - grewAt < limit;) {
      const ready = await this.#ready(counter);
      if (ready >= expected) return;
      if (ready > count) [count, grewAt] = [ready, this.#clock.monotonic()];
      await sleep(this.#clock, 10);
    }
  }
}

function deadLetterOf(message: Message): DeadLetter | undefined {
  const death = lastDeath(message);
  if (!death) return undefined;
  const { reason, queue, at } = death;
  const description = `RabbitMQ dead-lettered the message from the queue "${queue}" (${reason})`;
  return { reason, description, deliveries: 0, at };
}
