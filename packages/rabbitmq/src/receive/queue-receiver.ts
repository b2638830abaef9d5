import { TransportError, type Clock } from "@ackord/core";
import type {
  Delivery,
  Flow,
  RawMessage,
  Receiver,
  ReceiverListener,
  Settlement,
} from "@ackord/core/adapter";
import type { Channel, Message } from "amqplib";
import { reasonOf } from "../connection/broker-errors.js";
import { closeChannel } from "../connection/channels.js";
import { watchChannel } from "../connection/watch-channel.js";
import { ACQUIRED_COUNT, DELIVERY_COUNT, toRawMessage } from "../wire-format.js";
import { acceptCancel, consume } from "./consume.js";
import { Settlements } from "./settlements.js";

const LARGEST_PREFETCH = 65_535;

const CANCELLED =
  "the broker cancelled the consumer, as it does when a queue is deleted or a delivery outlasts consumer_timeout";

/** What is known of the queue that a receiver reads. */
export interface SourceQueue {
  readonly name: string;
  readonly custody: Delivery["custody"];
  /** False for a classic queue, where a delivery count can only be a producer's own header. */
  readonly counts: boolean;
  /** Sees each delivery first. */
  readonly inspect: (message: Message) => void;
}

/** One consumer on a channel of its own. */
export class QueueReceiver implements Receiver {
  readonly #channel: Channel;
  readonly #queue: SourceQueue;
  readonly #listener: ReceiverListener;
  readonly #settlements: Settlements;
  #consumerTag: string | undefined;
  #state: "starting" | "live" | "ended" = "starting";

  constructor(channel: Channel, queue: SourceQueue, listener: ReceiverListener, clock: Clock) {
    this.#channel = channel;
    this.#queue = queue;
    this.#listener = listener;
    this.#settlements = new Settlements(channel, clock);
    watchChannel(channel, { closing: () => {}, closed: (cause) => this.#lose(reasonOf(cause), cause) });
  }

  async start({ concurrency, prefetch }: Flow): Promise<void> {
    // Enough that handlers do not wait for the round trip from an ack to the next delivery.
    this.#settlements.prefetch = Math.min(prefetch ?? 4 * concurrency, LARGEST_PREFETCH);
    await this.#channel.prefetch(this.#settlements.prefetch);
    const consumerTag = await consume(this.#channel, this.#queue.name, (message) => this.#receive(message));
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
    await this.#settlements.drain(this.#queue.name).catch(() => {});
    await closeChannel(this.#channel);
  }

  #receive(message: Message | null): void {
    if (message === null) {
      if (this.#consumerTag !== undefined) acceptCancel(this.#channel, this.#consumerTag);
      this.#consumerTag = undefined;
      this.#settlements.acksSingly = true;
      this.#lose(CANCELLED, undefined);
      return;
    }
    this.#settlements.track(message);
    this.#queue.inspect(message);
    if (this.#state !== "ended")
      this.#listener.deliver(new QueueDelivery(message, this.#queue, this.#settlements));
  }

  #lose(reason: string, cause: Error | undefined): void {
    const wasLive = this.#state === "live";
    this.#state = "ended";
    if (wasLive)
      this.#listener.lost(new TransportError(`Lost the queue "${this.#queue.name}": ${reason}`, { cause }));
  }
}

class QueueDelivery implements Delivery {
  readonly message: RawMessage;
  readonly identity = undefined;
  readonly redelivered: boolean;
  readonly deliveryCount: number;
  readonly custody: Delivery["custody"];
  readonly #native: Message;
  readonly #settlements: Settlements;

  constructor(native: Message, queue: SourceQueue, settlements: Settlements) {
    this.message = toRawMessage(native);
    this.redelivered = native.fields.redelivered;
    // On a first delivery, RabbitMQ 4 passes on whatever count the producer wrote.
    this.deliveryCount = this.redelivered ? 1 + earlierDeliveries(native, queue) : 1;
    this.custody = queue.custody;
    this.#native = native;
    this.#settlements = settlements;
  }

  settle({ kind }: Settlement): void {
    if (kind === "complete") this.#settlements.ack(this.#native);
    else this.#settlements.reject(this.#native, kind === "release");
  }
}

function earlierDeliveries(native: Message, queue: SourceQueue): number {
  const headers = queue.counts ? native.properties.headers : undefined;
  const counts: unknown[] = [headers?.[DELIVERY_COUNT], headers?.[ACQUIRED_COUNT]];
  return Math.max(1, ...counts.filter((count): count is number => Number.isInteger(count)));
}
