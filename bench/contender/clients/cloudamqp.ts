import { type AMQPChannel, AMQPClient } from "@cloudamqp/amqp-client";
import type { Client } from "../client.js";
import { encode, JSON_TYPE, type Order } from "../order.js";

async function open(url: string): Promise<AMQPChannel> {
  const connection = new AMQPClient(url);
  await connection.connect();
  connection.socket?.setNoDelay();
  return connection.channel();
}

export const client: Client = {
  async publisher({ url, queue }) {
    const channel = await open(url);
    await channel.confirmSelect();
    const properties = { deliveryMode: 2, contentType: JSON_TYPE };
    return {
      publish: (order) => channel.basicPublish("", queue, encode(order), properties, true),
      close: () => channel.connection.close(),
    };
  },

  async consumer({ url, queue }, window, handle) {
    const channel = await open(url);
    await channel.prefetch(window);
    await channel.basicConsume(queue, { noAck: false }, (message) => {
      handle(JSON.parse(message.bodyString()!) as Order);
      return message.ack();
    });
    return { close: () => channel.close().then(() => channel.connection.close()) };
  },
};
