import { ReceiveOnlyPump } from "@ackord/azure-servicebus";
import { ServiceBusClient } from "@azure/service-bus";
import type { Client } from "../client.js";
import type { Order } from "../order.js";

export const client: Client = {
  async consumer({ url, queue }, concurrency, handle) {
    const connection = new ServiceBusClient(url);
    const pump = await ReceiveOnlyPump.start(connection, queue, {
      concurrency,
      onMessage: ({ body }) => handle(body as Order),
    });
    return { close: () => pump.stop().then(() => connection.close()) };
  },
};
