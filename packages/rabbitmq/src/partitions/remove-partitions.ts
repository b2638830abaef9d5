import { TransportError } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { BrokerConnection } from "../connection/broker-connection.js";
import { missingEntity } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import { parseSettings, type RabbitMqOptions } from "../rabbitmq-options.js";
import { Layout } from "../topology/layout.js";
import { findCount, membersQueue, partitionQueues, takingQueue, wantedQueue } from "./partition-queues.js";

const NEVER = new AbortController().signal;
const CLOSE_LIMIT = 5_000;

/**
 * Deletes an endpoint's partitions, so that it can start with another count, or with none. It rejects, and deletes
 * nothing, while they hold a message or a process reads them. Start no process of the endpoint until it has resolved.
 */
export async function removePartitions(options: RabbitMqOptions, endpoint: string): Promise<void> {
  const settings = parseSettings(options);
  const queue = new Layout(settings).queueOf(endpoint);
  const connection = new BrokerConnection(settings, systemClock, "partition remover");
  try {
    await connection.use(`remove the partitions of the queue "${queue}"`, NEVER, (session) =>
      session.aside((side) => remove(side, queue)),
    );
  } finally {
    await connection.close(NEVER, CLOSE_LIMIT);
  }
}

async function remove(side: SideChannels, queue: string): Promise<void> {
  await side.run((channel) => channel.checkQueue(queue));
  const count = await findCount(side, queue);
  const partitions = partitionQueues(queue, count);
  let [messages, consumers] = [0, 0];
  for (const name of [...partitions, membersQueue(queue)]) {
    try {
      const found = await side.run((channel) => channel.checkQueue(name));
      messages += name === membersQueue(queue) ? 0 : found.messageCount;
      consumers += found.consumerCount;
    } catch (error) {
      if (!missingEntity(error)) throw error;
    }
  }
  // A count leaves out the messages that a consumer holds.
  if (messages > 0 || consumers > 0) {
    const reason =
      messages > 0
        ? `still hold ${messages} messages. Run the endpoint with "drainPartitions" until they are empty`
        : "are still being read. Stop the endpoint's processes once they are idle";
    throw new TransportError(`The partitions of the queue "${queue}" ${reason}`, { permanent: true });
  }
  // An import may have added a larger count to a smaller. In this order, a second call finishes one that was cut short.
  const wanted = partitions.map((_, index) => wantedQueue(queue, index + 1));
  for (const name of [...wanted, ...partitions.toReversed(), takingQueue(queue), membersQueue(queue)])
    await side.run((channel) => channel.deleteQueue(name));
}
