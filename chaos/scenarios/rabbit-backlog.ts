import type { RabbitNode } from "../../tools/rabbitmq/rabbit-node.js";

/** How many messages are in all of a cluster's queues, ready or unacked. */
export async function rabbitBacklog(node: RabbitNode): Promise<number> {
  const queues = JSON.parse(await node.ctl("list_queues", "messages", "--formatter", "json")) as {
    messages: number;
  }[];
  return queues.reduce((sum, { messages }) => sum + messages, 0);
}
