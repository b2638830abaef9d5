import type { ConfirmChannel } from "amqplib";
import { closeChannel, openConfirmChannel, type ChannelSource } from "./channels.js";

const MOST_AT_ONCE = 8;

/** Channels for requests that may fail. The broker answers a failure by closing the channel, so each has its own. */
export class SideChannels {
  readonly #source: ChannelSource;
  readonly #idle = new Set<ConfirmChannel>();
  readonly #waiting: (() => void)[] = [];
  #running = 0;
  #closed = false;

  constructor(source: ChannelSource) {
    this.#source = source;
  }

  async run<Result>(request: (channel: ConfirmChannel) => Promise<Result>): Promise<Result> {
    if (this.#running < MOST_AT_ONCE) this.#running++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    let channel: ConfirmChannel | undefined;
    try {
      if (this.#closed) throw new Error("the link was closed");
      [channel] = this.#idle;
      if (channel) this.#idle.delete(channel);
      else channel = await this.#open();
      const result = await request(channel);
      if (!this.#closed) {
        this.#idle.add(channel);
        channel = undefined;
      }
      return result;
    } finally {
      if (channel) void closeChannel(channel);
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  /** Closes the idle channels now, and the busy ones as they finish. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#idle].map(closeChannel));
  }

  async #open(): Promise<ConfirmChannel> {
    const channel = await openConfirmChannel(this.#source);
    return channel.once("close", () => this.#idle.delete(channel));
  }
}
