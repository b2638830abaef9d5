import type { RabbitNode } from "../../tools/rabbitmq/rabbit-node.js";

/** How many messages are in all of a cluster's queues, ready or unacked. A policy probe's are nobody's. */
export async function rabbitBacklog(node: RabbitNode): Promise<number> {
  const queues = JSON.parse(await node.ctl("list_queues", "name", "messages", "--formatter", "json")) as {
    name: string;
    messages: number;
  }[];
  return queues
    .filter(({ name }) => !name.startsWith("ackord.probe."))
    .reduce((sum, { messages }) => sum + messages, 0);
}
