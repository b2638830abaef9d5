import { type AmqpConnectionManager, connect } from "amqp-connection-manager";
import type { Client } from "../client.js";
import { decode, encode, JSON_TYPE } from "../order.js";

function open(url: string): AmqpConnectionManager {
  return connect(url, { connectionOptions: { noDelay: true } });
}

export const client: Client = {
  async publisher({ url, queue }) {
    const manager = open(url);
    const channel = manager.createChannel();
    await channel.waitForConnect();
    const options = { persistent: true, mandatory: true, contentType: JSON_TYPE };
    return {
      publish: (order) => channel.sendToQueue(queue, encode(order), options),
      close: () => manager.close(),
    };
  },

  async consumer({ url, queue }, prefetch, handle) {
    const manager = open(url);
    const channel = manager.createChannel({ confirm: false });
    await channel.waitForConnect();
    await channel.consume(
      queue,
      (message) => {
        handle(decode(message.content));
        channel.ack(message);
      },
      { prefetch },
    );
    return { close: () => manager.close() };
  },
};
