import type { Delivery, RawMessage, Settlement } from "@ackord/core/adapter";
import type { Message } from "amqplib";
import type { Arguments } from "../topology/entities.js";
import { ACQUIRED_COUNT, DELIVERY_COUNT, toRawMessage } from "../wire-format.js";
import type { Settlements } from "./settlements.js";

/** What is known of the queue that a receiver reads. */
export interface SourceQueue {
  readonly name: string;
  readonly custody: Delivery["custody"];
  /** False for a classic queue, where a delivery count can only be a producer's own header. */
  readonly counts: boolean;
  readonly consumerArguments?: Arguments | undefined;
  /** Sees each delivery first. */
  readonly inspect?: (message: Message) => void;
}

export class QueueDelivery implements Delivery {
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

  settle({ kind }: Settlement): void | Promise<void> {
    if (kind === "complete") this.#settlements.ack(this.#native);
    else this.#settlements.reject(this.#native, kind === "release");
  }
}

function earlierDeliveries(native: Message, queue: SourceQueue): number {
  const headers = queue.counts ? native.properties.headers : undefined;
  const counts: unknown[] = [headers?.[DELIVERY_COUNT], headers?.[ACQUIRED_COUNT]];
  return Math.max(1, ...counts.filter((count): count is number => Number.isInteger(count)));
}
