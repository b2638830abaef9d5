import type { Clock } from "@ackord/core";
import type { Channel, Message } from "amqplib";
import { closeChannel } from "../connection/channels.js";

/** A channel holds settlements back once this many are on their way into a quorum queue's log. */
const BROKER_PIPELINE = 30;

/** After this long without a settlement, the earlier ones are taken to be in the log. */
const QUIET = 5_000;

/** The settlements of one channel. The acks of one turn of the event loop go in as few frames as is safe. */
export class Settlements {
  /** The most deliveries that the broker leaves unsettled on the channel. */
  prefetch: number = Infinity;

  /** Set once the broker has taken some deliveries back. It ignores an ack that names one, with all that it covers. */
  acksSingly: boolean = false;

  readonly #channel: Channel;
  readonly #clock: Clock;
  /** Delivery tags only grow, so the first in this set is the lowest. */
  readonly #unsettled = new Set<number>();
  #finished: Message[] = [];
  #recentFrames = 0;
  #lastFrameAt = -Infinity;
  #open = true;

  constructor(channel: Channel, clock: Clock) {
    this.#channel = channel;
    this.#clock = clock;
    channel.once("close", () => (this.#open = false));
  }

  get open(): boolean {
    return this.#open;
  }

  /** How many deliveries the broker will take back when the channel closes. */
  get held(): number {
    return this.#unsettled.size;
  }

  /** Must be called for every delivery on the channel, in order. */
  track(message: Message): void {
    this.#unsettled.add(message.fields.deliveryTag);
  }

  ack(message: Message): void {
    if (!this.#take(message)) return;
    this.#finished.push(message);
    // The broker is waiting for these, so no other ack could join them by the end of the turn.
    if (this.#finished.length >= this.prefetch) this.#flush();
    else if (this.#finished.length === 1) setImmediate(() => this.#flush());
  }

  /**
   * Written at once, so that no later multiple ack can cover the message. From RabbitMQ 4.3 a nack would not count
   * as a delivery, and a message that is released again and again would never reach its limit.
   */
  reject(message: Message, requeue: boolean): void {
    if (!this.#take(message)) return;
    this.#channel.reject(message, requeue);
    this.#count(1);
  }

  /**
   * Resolves once closing the channel can no longer undo a settlement.
   *
   * A channel forgets the settlements that it is holding back when it closes, and the quorum queue requeues
   * those messages. Starting and cancelling a consumer go through the queue's log, behind what was sent before,
   * which makes the channel send the rest. That may take one message, so it is done only after a burst.
   */
  async drain(queue: string): Promise<void> {
    this.#flush();
    this.#count(0);
    if (this.#recentFrames < BROKER_PIPELINE) return;
    await this.#channel.prefetch(1);
    const { consumerTag } = await this.#channel.consume(queue, (message) => message && this.track(message));
    await this.#channel.cancel(consumerTag);
    this.#recentFrames = 0;
  }

  /** Sends the acks that are waiting, and gives back the rest. */
  closeChannel(): void {
    this.#flush();
    this.#open = false;
    void closeChannel(this.#channel);
  }

  #take(message: Message): boolean {
    if (!this.#open) throw new Error("the channel that brought the message has closed");
    return this.#unsettled.delete(message.fields.deliveryTag);
  }

  #flush(): void {
    const finished = this.#finished;
    if (finished.length === 0) return;
    this.#finished = [];
    const [firstUnsettled = Infinity] = this.#unsettled;
    let upTo: Message | undefined;
    const beyond: Message[] = [];
    for (const message of finished) {
      const tag = message.fields.deliveryTag;
      if (tag > firstUnsettled || this.acksSingly) beyond.push(message);
      else if (!upTo || tag > upTo.fields.deliveryTag) upTo = message;
    }
    try {
      if (upTo) this.#channel.ack(upTo, true);
      for (const message of beyond) this.#channel.ack(message);
    } catch {
      // The channel has just closed. Its owner reports that, and the broker delivers these again.
    }
    this.#count(beyond.length + 1);
  }

  #count(frames: number): void {
    const now = this.#clock.monotonic();
    if (now - this.#lastFrameAt > QUIET) this.#recentFrames = 0;
    if (frames === 0) return;
    this.#recentFrames += frames;
    this.#lastFrameAt = now;
  }
}
