import { TransportError, type Clock } from "@ackord/core";
import { answerWithin, type TimeLimit } from "@ackord/core/internal";
import type { ConfirmChannel } from "amqplib";
import pLimit, { type Limit } from "p-limit";
import { closeChannel, openConfirmChannel, type ChannelSource } from "./channels.js";

const MOST_AT_ONCE = 8;

/** Bounds each request, and so the work that piles up on a silent connection. */
const ANSWER_LIMIT = 30_000;

/** How many side channels a connection can spare, if it may have `channelMax` in all. */
export function sideChannelsOf(channelMax: number): number {
  return Math.max(1, Math.min(MOST_AT_ONCE, Math.floor(channelMax / 4)));
}

/** Channels for requests that may fail. The broker answers a failure by closing the channel, so each has its own. */
export class SideChannels {
  /** Each is called whenever a request has its answer. */
  readonly progress: Set<() => void> = new Set();

  readonly #source: ChannelSource;
  readonly #limit: TimeLimit;
  readonly #turns: Limit;
  readonly #idle = new Set<ConfirmChannel>();
  /** The error of the latest request that the broker never answered. */
  #silence: Error | undefined;
  #closed = false;

  constructor(source: ChannelSource, clock: Clock, most: number) {
    this.#source = source;
    this.#turns = pLimit(most);
    const timedOut = (timeout: number): Error =>
      (this.#silence = new TransportError(`The broker did not answer within ${timeout} ms`));
    this.#limit = { clock, timeout: ANSWER_LIMIT, timedOut };
  }

  /** `signal` withdraws a request that is still waiting for a channel. */
  run<Result>(request: (channel: ConfirmChannel) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const earlierSilence = this.#silence;
    return this.#turns(() => {
      // A request that waited behind one that timed out fails with it, or each would wait out the silence in its turn.
      if (this.#silence !== earlierSilence) throw this.#silence;
      signal?.throwIfAborted();
      return answerWithin(this.#limit, () => this.#ask(request));
    });
  }

  /** Closes the idle channels now, and the busy ones as they finish. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#idle].map(closeChannel));
  }

  async #ask<Result>(request: (channel: ConfirmChannel) => Promise<Result>): Promise<Result> {
    if (this.#closed) throw new Error("the link was closed");
    const [idle] = this.#idle;
    if (idle) this.#idle.delete(idle);
    const channel = idle ?? (await this.#open());
    try {
      const result = await request(channel);
      for (const report of this.progress) report();
      if (this.#closed) void closeChannel(channel);
      else this.#idle.add(channel);
      return result;
    } catch (error) {
      void closeChannel(channel);
      throw error;
    }
  }

  async #open(): Promise<ConfirmChannel> {
    const channel = await openConfirmChannel(this.#source);
    return channel.once("close", () => this.#idle.delete(channel));
  }
}
