import {
  type Bus,
  connect,
  defineEndpoint,
  defineMessage,
  type Endpoint,
  type EndpointOptions,
} from "@ackord/core";
import { z } from "zod";
import type { Client } from "./client.js";
import type { Target } from "./protocol.js";

const OrderPlaced = defineMessage(
  "orders.placed",
  z.object({ index: z.int(), sentAt: z.number(), customer: z.string(), total: z.number(), note: z.string() }),
);

/** Ackord's bus, with schema validation both ways and every guarantee on. */
export function busClient(options: (window: number, target: Target) => EndpointOptions): Required<Client> {
  return {
    async publisher(target) {
      const bus = await open(target, []);
      return { publish: (order) => bus.send(target.queue, OrderPlaced, order), close: () => bus.close() };
    },
    consumer: (target, window, handle) =>
      open(target, [defineEndpoint(target.queue, options(window, target)).on(OrderPlaced, handle)]),
  };
}

/** Loads only the adapter in use, as an application would. */
async function open({ url }: Target, endpoints: Endpoint[]): Promise<Bus> {
  const transport = url.startsWith("amqp")
    ? (await import("@ackord/rabbitmq")).rabbitmq({ url })
    : (await import("@ackord/azure-servicebus")).azureServiceBus({ connectionString: url });
  return connect({ transport, endpoints, topology: "existing" });
}
