import { ServiceBusAdministrationClient } from "@azure/service-bus";

/** Subscriptions forward at once, so only queues hold messages. */
export async function serviceBusBacklog(connectionString: string): Promise<number> {
  let count = 0;
  for await (const queue of new ServiceBusAdministrationClient(
    connectionString,
  ).listQueuesRuntimeProperties()) {
    count += queue.totalMessageCount ?? Number.NaN;
  }
  return count;
}
