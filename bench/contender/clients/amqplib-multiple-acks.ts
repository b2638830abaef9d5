import { connect, type Message } from "amqplib";
import type { Client } from "../client.js";
import { decode } from "../order.js";

/**
 * The most that anything built on amqplib can do: one ack for all that has arrived, and no other work. It is
 * safe only because `handle` is synchronous and cannot fail.
 */
export const client: Client = {
  async consumer({ url, queue }, window, handle) {
    const connection = await connect(url, { noDelay: true });
    const channel = await connection.createChannel();
    let last: Message | undefined;
    const acknowledge = (): void => {
      channel.ack(last!, true);
      last = undefined;
    };
    await channel.prefetch(window);
    await channel.consume(queue, (message) => {
      handle(decode(message!.content));
      if (!last) process.nextTick(acknowledge);
      last = message!;
    });
    return { close: () => channel.close().then(() => connection.close()) };
  },
};
