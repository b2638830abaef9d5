import { createHash } from "node:crypto";
import type { Progress } from "@ackord/core/adapter";
import type { Options } from "amqplib";

/*
 * AMQP does not tell what a queue's consumers hold. So each process also consumes from an empty queue that is named
 * for its progress, and whoever counts reads that queue's consumer count. A mark ends with its process's connection.
 */

/** RabbitMQ is ending transient queues that are shared. The expiry removes one that never got its consumer. */
export const PROGRESS_QUEUE: Options.AssertQueue = {
  durable: true,
  autoDelete: true,
  arguments: { "x-queue-type": "classic", "x-expires": 60_000 },
};

/** The hash keeps the name short, whatever the length of the endpoint's queue's. */
export function progressQueue(queue: string, progress: Progress): string {
  return `ackord.progress.${createHash("sha256").update(queue).digest("hex").slice(0, 32)}.${progress}`;
}
