import { ServiceBusAdministrationClient } from "@azure/service-bus";

/** Subscriptions forward at once, so only queues hold messages. Replies to a dead caller wait to expire. */
export async function serviceBusBacklog(connectionString: string): Promise<number> {
  let count = 0;
  for await (const queue of new ServiceBusAdministrationClient(
    connectionString,
  ).listQueuesRuntimeProperties()) {
    if (queue.name !== "ackord-replies") count += queue.totalMessageCount ?? Number.NaN;
  }
  return count;
}
