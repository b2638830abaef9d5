import type { Clock } from "@ackord/core";
import type { Delivery, OrderedReceiver, ReceiverListener, Settlement } from "@ackord/core/adapter";
import type { Channel, Message } from "amqplib";
import { QueueDelivery, type SourceQueue } from "../receive/queue-delivery.js";
import { QueueReceiver } from "../receive/queue-receiver.js";
import type { RunMarks } from "./run-marks.js";

/**
 * Reads a queue with a single active consumer. A cancel would start the next process while this one still has
 * deliveries, and a requeued message would come behind those that are prefetched. So it does neither: closing the
 * channel gives back everything at once, and in order.
 */
export class SingleActiveReceiver extends QueueReceiver implements OrderedReceiver {
  readonly ordered: OrderedReceiver = this;
  readonly #marks: RunMarks | undefined;
  #isStopped = false;

  constructor(
    channel: Channel,
    queue: SourceQueue,
    listener: ReceiverListener,
    clock: Clock,
    marks: RunMarks | undefined,
  ) {
    super(channel, queue, listener, clock);
    this.#marks = marks;
  }

  /** The prefetch does not follow the concurrency. */
  setConcurrency(): void {}

  /** One channel holds every key, so a key that waits changes nothing. */
  setWaiting(): void {}

  async markRun(delivery: OrderedDelivery, identity: string): Promise<boolean> {
    const marks = this.#marks;
    if (!marks) return false;
    delivery.clearMark = () => marks.clear(identity);
    return marks.set(identity);
  }

  override stop(): Promise<void> {
    this.#isStopped = true;
    return Promise.resolve();
  }

  protected override deliveryOf(message: Message): Delivery | undefined {
    if (this.#isStopped) return undefined;
    return new OrderedDelivery(message, this.queue, this.settlements);
  }

  /** RabbitMQ 4.3 takes back only the overdue messages, and the next process must not get those without the rest. */
  protected override onCancelled(): void {
    this.settlements.closeChannel();
  }
}

class OrderedDelivery extends QueueDelivery {
  clearMark: (() => Promise<void>) | undefined;

  override settle(settlement: Settlement): void | Promise<void> {
    const cleared = this.clearMark?.();
    if (settlement.kind !== "release") void super.settle(settlement);
    return cleared;
  }
}
