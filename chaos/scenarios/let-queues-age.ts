import { setTimeout as sleep } from "node:timers/promises";

/**
 * RabbitMQ 4.2 forgets a quorum queue's messages if its node is killed within a second or two of creating the
 * queue, with any client. Nothing signals the end of that time.
 */
export function letQueuesAge(): Promise<void> {
  return sleep(6_000);
}
