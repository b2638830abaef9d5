import { toError } from "@ackord/core/internal";
import type { ChannelModel, ConfirmChannel, RecoveringChannelModel } from "amqplib";
import { closeChannel, openConfirmChannel } from "../connection/channels.js";

interface Taker {
  readonly signal: AbortSignal;
  readonly resolve: (channel: ConfirmChannel) => void;
  readonly reject: (error: unknown) => void;
}

/** A connection that belongs to the user. We never close it. */
export class BorrowedConnection {
  readonly #model: ChannelModel | RecoveringChannelModel;
  #taker: Taker | undefined;

  constructor(model: ChannelModel | RecoveringChannelModel) {
    this.#model = model;
  }

  /**
   * A recovering connection keeps every request for a channel until it is back. So a call takes over the request
   * of an earlier, aborted one, and a long outage piles up none.
   */
  openChannel(signal: AbortSignal): Promise<ConfirmChannel> {
    return new Promise((resolve, reject) => {
      const requested = this.#taker !== undefined;
      this.#taker = { signal, resolve, reject };
      if (requested) return;
      openConfirmChannel(this.#model).then(
        (channel) => {
          const taker = this.#take();
          if (taker.signal.aborted) void closeChannel(channel);
          else taker.resolve(channel);
        },
        (error: unknown) => this.#take().reject(error),
      );
    });
  }

  /** Tells from a failure to open a channel whether none will ever open. A recovering connection has no event for it. */
  hasEnded(failure: unknown): boolean {
    const { name, message } = toError(failure);
    if (name === "IllegalOperationError") return !("waitForConnect" in this.#model);
    return !/^(Channel ended|No channels left)/.test(message);
  }

  #take(): Taker {
    const taker = this.#taker!;
    this.#taker = undefined;
    return taker;
  }
}
