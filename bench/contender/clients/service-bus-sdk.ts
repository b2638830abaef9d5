import { ServiceBusClient } from "@azure/service-bus";
import type { Client } from "../client.js";
import { encode, JSON_TYPE, type Order } from "../order.js";

export const client: Client = {
  async publisher({ url, queue }) {
    const connection = new ServiceBusClient(url);
    const sender = connection.createSender(queue);
    // Opens the link before the clock starts.
    await sender.createMessageBatch();
    return {
      publish: (order) => sender.sendMessages({ body: encode(order), contentType: JSON_TYPE }),
      close: () => connection.close(),
    };
  },

  async consumer({ url, queue }, maxConcurrentCalls, handle) {
    const connection = new ServiceBusClient(url);
    const subscription = connection.createReceiver(queue).subscribe(
      {
        processMessage: async ({ body }) => handle(body as Order),
        processError: async ({ error }) => console.error(error),
      },
      { maxConcurrentCalls },
    );
    return { close: () => subscription.close().then(() => connection.close()) };
  },
};
