import { Connection } from "rabbitmq-client";
import type { Client } from "../client.js";
import type { Order } from "../order.js";

export const client: Client = {
  async publisher({ url, queue }) {
    const connection = new Connection({ url, noDelay: true });
    await connection.onConnect();
    const publisher = connection.createPublisher({ confirm: true });
    return {
      publish: (order) => publisher.send({ routingKey: queue, durable: true, mandatory: true }, order),
      close: () => publisher.close().then(() => connection.close()),
    };
  },

  async consumer({ url, queue }, window, handle) {
    const connection = new Connection({ url, noDelay: true });
    const options = { queue, queueOptions: { passive: true }, qos: { prefetchCount: window } };
    const consumer = connection.createConsumer(options, ({ body }) => handle(body as Order));
    await new Promise<void>((resolve) => consumer.on("ready", resolve));
    return { close: () => consumer.close().then(() => connection.close()) };
  },
};
