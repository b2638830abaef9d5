import { TransportError, type Clock } from "@ackord/core";
import type { Delivery, Receiver, ReceiverListener } from "@ackord/core/adapter";
import type { Channel, Message } from "amqplib";
import { reasonOf } from "../connection/broker-errors.js";
import { closeChannel } from "../connection/channels.js";
import { watchChannel } from "../connection/watch-channel.js";
import { acceptCancel, consume } from "./consume.js";
import { QueueDelivery, type SourceQueue } from "./queue-delivery.js";
import { Settlements } from "./settlements.js";

const LARGEST_PREFETCH = 65_535;

const CANCELLED =
  "the broker cancelled the consumer, as it does when a queue is deleted or a delivery outlasts consumer_timeout";

/** One consumer on a channel of its own. */
export class QueueReceiver implements Receiver {
  protected readonly queue: SourceQueue;
  protected readonly settlements: Settlements;
  readonly #channel: Channel;
  readonly #listener: ReceiverListener;
  #consumerTag: string | undefined;
  #state: "starting" | "live" | "ended" = "starting";

  constructor(channel: Channel, queue: SourceQueue, listener: ReceiverListener, clock: Clock) {
    this.#channel = channel;
    this.queue = queue;
    this.#listener = listener;
    this.settlements = new Settlements(channel, clock);
    watchChannel(channel, { closing: () => {}, closed: (cause) => this.#lose(reasonOf(cause), cause) });
  }

  get prefetch(): number {
    return this.settlements.prefetch;
  }

  /** While it has room, a consumer takes messages ahead of those with a lower `priority`. */
  async start(prefetch: number, priority?: number): Promise<void> {
    this.settlements.prefetch = Math.min(prefetch, LARGEST_PREFETCH);
    await this.#channel.prefetch(this.prefetch);
    const receive = (message: Message | null): void => this.#receive(message);
    const consumerTag = await consume(this.#channel, this.queue.name, receive, {
      priority,
      arguments: this.queue.consumerArguments,
    });
    if (this.#state === "ended") throw new Error("the consumer was lost as it started");
    this.#consumerTag = consumerTag;
    this.#state = "live";
  }

  async stop(): Promise<void> {
    const consumerTag = this.#consumerTag;
    this.#consumerTag = undefined;
    if (consumerTag !== undefined) await this.#channel.cancel(consumerTag).catch(() => {});
  }

  async close(): Promise<void> {
    this.#state = "ended";
    await this.settlements.drain(this.queue.name).catch(() => {});
    await closeChannel(this.#channel);
  }

  /** Gives nothing for a message that is to wait, unsettled, until the channel closes. */
  protected deliveryOf(message: Message): Delivery | undefined {
    return new QueueDelivery(message, this.queue, this.settlements);
  }

  /** The broker has cancelled the consumer. */
  protected onCancelled(): void {
    if (this.#consumerTag !== undefined) acceptCancel(this.#channel, this.#consumerTag);
  }

  #receive(message: Message | null): void {
    if (message === null) {
      this.settlements.acksSingly = true;
      this.onCancelled();
      this.#consumerTag = undefined;
      this.#lose(CANCELLED, undefined);
      return;
    }
    this.settlements.track(message);
    this.queue.inspect?.(message);
    const delivery = this.#state !== "ended" && this.deliveryOf(message);
    if (delivery) this.#listener.deliver(delivery);
  }

  #lose(reason: string, cause: Error | undefined): void {
    const wasLive = this.#state === "live";
    this.#state = "ended";
    if (wasLive)
      this.#listener.lost(new TransportError(`Lost the queue "${this.queue.name}": ${reason}`, { cause }));
  }
}
