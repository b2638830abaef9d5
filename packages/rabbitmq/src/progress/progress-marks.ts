import { type Progress, systemClock } from "@ackord/core/adapter";
import { answerWithin, backOff, sleep } from "@ackord/core/internal";
import type { Channel, ChannelModel } from "amqplib";
import { limitsOf } from "../connection/amqplib-internals.js";
import type { BrokerConnection } from "../connection/broker-connection.js";
import { ACCESS_REFUSED, codeOf } from "../connection/broker-errors.js";
import { closeChannel, openChannel } from "../connection/channels.js";
import { sideChannelsOf } from "../connection/side-channels.js";
import { PROGRESS_QUEUE, progressQueue } from "./progress-queues.js";

// The marks are for other processes, so these are in real time.
const UPDATE_EVERY = 1_000;
const LONGEST_BACK_OFF = 60_000;
const ANSWER_LIMIT = { clock: systemClock, timeout: 30_000 };

/** One entry for each endpoint. */
type Told = readonly (readonly [queue: string, progress: Progress | undefined])[];

/** The channel that holds a process's marks. */
interface Marked {
  readonly channel: Channel;
  /** The consumer tag on each progress queue. */
  readonly tags: Map<string, string>;
}

/** Keeps one process's marks on the broker. Any failure drops them all, since no mark is better than an untrue one. */
export class ProgressMarks {
  readonly #connection: BrokerConnection;
  readonly #read: () => Told;
  #marked: Marked | undefined;
  #failures = 0;
  /** Each further try would leave an error in the broker's log, or cost the endpoints their connection. */
  #isForbidden = false;

  constructor(connection: BrokerConnection, read: () => Told) {
    this.#connection = connection;
    this.#read = read;
  }

  /** Resolves after the first try, and goes on until `signal` aborts. Never rejects. */
  async keep(signal: AbortSignal): Promise<void> {
    await this.#update(signal);
    void this.#keepUpdating(signal);
  }

  async #keepUpdating(signal: AbortSignal): Promise<void> {
    while (!this.#isForbidden) {
      await sleep(systemClock, backOff(this.#failures + 1, UPDATE_EVERY, LONGEST_BACK_OFF), signal);
      if (signal.aborted) return;
      await this.#update(signal);
    }
  }

  async #update(signal: AbortSignal): Promise<void> {
    // Reconnecting is left to the endpoints.
    const model = this.#connection.current;
    if (!model) return;
    const told = this.#read();
    const { channelMax } = limitsOf(model);
    // The endpoints' channels, and those that they declare on, come first.
    if (told.length + sideChannelsOf(channelMax) >= channelMax) return;
    const ask = <Value>(request: () => Promise<Value>, discard?: (late: Value) => unknown): Promise<Value> =>
      answerWithin(ANSWER_LIMIT, request, { signal, discard });
    try {
      const { channel, tags } = (this.#marked ??= await ask(
        () => this.#open(model),
        (late) => closeChannel(late.channel),
      ));
      const wanted = new Set(
        told.flatMap(([queue, progress]) => (progress ? [progressQueue(queue, progress)] : [])),
      );
      for (const name of wanted) {
        if (tags.has(name)) continue;
        await ask(() => channel.assertQueue(name, PROGRESS_QUEUE));
        // The broker cancels a consumer whose queue is deleted, and the next update then makes a new one.
        const onMessage = (message: unknown): void => {
          if (message === null) tags.delete(name);
        };
        tags.set(name, (await ask(() => channel.consume(name, onMessage, { noAck: true }))).consumerTag);
      }
      for (const [name, tag] of tags) {
        if (wanted.has(name)) continue;
        tags.delete(name);
        await ask(() => channel.cancel(tag));
      }
      this.#failures = 0;
    } catch (error) {
      this.#failures++;
      this.#isForbidden = codeOf(error) === ACCESS_REFUSED || this.#connection.hasMetChannelLimit;
      if (this.#marked) void closeChannel(this.#marked.channel);
      this.#marked = undefined;
    }
  }

  async #open(model: ChannelModel): Promise<Marked> {
    const channel = await openChannel(model);
    channel.once("close", () => {
      if (this.#marked?.channel === channel) this.#marked = undefined;
    });
    return { channel, tags: new Map() };
  }
}
