import { connect } from "amqplib";
import type { Client } from "../client.js";
import { decode, encode, JSON_TYPE } from "../order.js";

export const client: Client = {
  async publisher({ url, queue }) {
    const connection = await connect(url, { noDelay: true });
    const channel = await connection.createConfirmChannel();
    const options = { persistent: true, mandatory: true, contentType: JSON_TYPE };
    return {
      publish: (order) =>
        new Promise<void>((resolve, reject) => {
          channel.publish("", queue, encode(order), options, (error) => (error ? reject(error) : resolve()));
        }),
      close: () => connection.close(),
    };
  },

  async consumer({ url, queue }, window, handle) {
    const connection = await connect(url, { noDelay: true });
    const channel = await connection.createChannel();
    await channel.prefetch(window);
    await channel.consume(queue, (message) => {
      handle(decode(message!.content));
      channel.ack(message!);
    });
    return { close: () => channel.close().then(() => connection.close()) };
  },
};
