import { TransportError } from "@ackord/core";
import { RESOURCE_LOCKED, codeOf, reasonOf } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import { AT_LEAST_ONCE, NO_DELIVERY_LIMIT, type Arguments } from "../topology/entities.js";

/** An ordered queue's arguments. It has no delivery limit, since a handover counts against all that was prefetched. */
export const ORDERED: Arguments = {
  ...AT_LEAST_ONCE,
  "x-single-active-consumer": true,
  "x-delivery-limit": NO_DELIVERY_LIMIT,
};

/**
 * Rejects unless this is a quorum queue with a single active consumer. AMQP cannot ask for a queue's arguments, but
 * only such a queue refuses `basic.get` in these words. That needs just the right to read.
 */
export async function requireOrder(side: SideChannels, queue: string): Promise<void> {
  try {
    await side.run(async (channel) => {
      const message = await channel.get(queue);
      if (message) channel.reject(message, true);
    });
  } catch (error) {
    if (codeOf(error) === RESOURCE_LOCKED && reasonOf(error).includes("single active consumer")) return;
    throw error;
  }
  throw new TransportError(
    `The queue "${queue}" cannot keep order, since it is not a quorum queue with a single active consumer, and RabbitMQ cannot make it one. ` +
      `Give the endpoint a new queue with the transport's "endpoints" option, or delete this one once it is empty`,
    { permanent: true },
  );
}
