import type { RabbitNode } from "../../tools/rabbitmq/rabbit-node.js";

/** How many messages are in all of a cluster's queues, ready or unacked. A probe's, or a dead caller's, are nobody's. */
export async function rabbitBacklog(node: RabbitNode): Promise<number> {
  const queues = JSON.parse(await node.ctl("list_queues", "name", "messages", "--formatter", "json")) as {
    name: string;
    messages: number;
  }[];
  return queues
    .filter(({ name }) => !/^ackord\.(probe|reply)\./.test(name))
    .reduce((sum, { messages }) => sum + messages, 0);
}
