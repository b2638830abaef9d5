import { connect } from "amqplib";
import { type RabbitNode, startRabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import { processCpu } from "./process-cpu.js";
import type { Site } from "./site.js";

export async function startRabbitMqSite(): Promise<Site> {
  const node = await startRabbitNode();
  const pid = await pidOf(node);
  const connection = await connect(node.url, { noDelay: true });
  const channel = await connection.createChannel();
  let created = 0;
  return {
    description: `RabbitMQ ${connection.connection.serverProperties.version}`,
    async createQueue(type, ordered) {
      const queue = `orders-${++created}`;
      await channel.assertQueue(queue, {
        arguments: { "x-queue-type": type, ...(ordered && { "x-single-active-consumer": true }) },
      });
      await channel.assertQueue(`${queue}.error`);
      return { url: node.url, queue };
    },
    cpu: () => processCpu(pid),
    count: async (queue) => (await channel.checkQueue(queue)).messageCount,
    async deleteQueue(queue) {
      await channel.deleteQueue(queue);
      await channel.deleteQueue(`${queue}.error`);
    },
    close: () => connection.close().finally(() => node.close()),
  };
}

export async function pidOf(node: RabbitNode): Promise<number> {
  return Number(await node.ctl("eval", "list_to_integer(os:getpid())."));
}
