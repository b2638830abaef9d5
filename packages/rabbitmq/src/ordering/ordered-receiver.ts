import type { Clock } from "@ackord/core";
import type { Delivery, OrderedReceiver, ReceiverListener, Settlement } from "@ackord/core/adapter";
import type { Channel, Message } from "amqplib";
import { QueueDelivery, type SourceQueue } from "../receive/queue-delivery.js";
import { QueueReceiver } from "../receive/queue-receiver.js";
import { DeliveryMarks, type RunMarks } from "./run-marks.js";

/**
 * Reads a queue with a single active consumer. A cancel would start the next process while this one still has
 * deliveries, and a requeued message would come behind those that are prefetched. So it does neither: closing the
 * channel gives back everything at once, and in order.
 */
export class SingleActiveReceiver extends QueueReceiver implements OrderedReceiver {
  readonly ordered: OrderedReceiver = this;
  readonly prefetchProblem: string | undefined;
  readonly #marks: RunMarks | undefined;
  #isStopped = false;

  constructor(
    channel: Channel,
    queue: SourceQueue,
    listener: ReceiverListener,
    clock: Clock,
    marks: RunMarks | undefined,
    prefetchProblem?: string,
  ) {
    super(channel, queue, listener, clock);
    this.#marks = marks;
    this.prefetchProblem = prefetchProblem;
  }

  /** The prefetch does not follow the concurrency. */
  setConcurrency(): void {}

  /** One channel holds every key, so a key that waits changes nothing. */
  setWaiting(): void {}

  async markRun(delivery: OrderedDelivery, name: string): Promise<boolean> {
    return this.#marks ? (delivery.marks ??= new DeliveryMarks(this.#marks)).set(name) : false;
  }

  async endRun(delivery: OrderedDelivery): Promise<void> {
    await delivery.marks?.clear("own");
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
  marks: DeliveryMarks | undefined;

  override settle(settlement: Settlement): void | Promise<void> {
    const cleared = this.marks?.clear(settlement.kind === "release" ? "own" : "all");
    if (settlement.kind !== "release") void super.settle(settlement);
    return cleared;
  }
}
