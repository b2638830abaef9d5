import {
  type Bus,
  connect,
  defineEndpoint,
  defineMessage,
  defineRequest,
  type Endpoint,
  type EndpointOptions,
} from "@ackord/core";
import { z } from "zod";
import { ANSWERING, type Client } from "./client.js";
import type { Target } from "./protocol.js";

const schema = z.object({
  index: z.int(),
  sentAt: z.number(),
  customer: z.string(),
  total: z.number(),
  note: z.string(),
});

const Quote = defineRequest("orders.quote", schema, schema);

/** Ackord's bus, with schema validation both ways and every guarantee on. With `keys`, its type has a key. */
export function busClient(
  options: (window: number, target: Target) => EndpointOptions,
  keys?: number,
): Required<Client> {
  const OrderPlaced = defineMessage(
    "orders.placed",
    schema,
    keys ? { key: ({ index }) => String(index % keys) } : {},
  );
  return {
    async publisher(target) {
      const bus = await open(target, []);
      return { publish: (order) => bus.send(target.queue, OrderPlaced, order), close: () => bus.close() };
    },
    async requester(target) {
      const endpoint = defineEndpoint(target.queue, options(ANSWERING, target)).answer(
        Quote,
        (order) => order,
      );
      const [responder, bus] = [await open(target, [endpoint]), await open(target, [])];
      return {
        publish: (order) => bus.request(target.queue, Quote, order),
        close: () => bus.close().then(() => responder.close()),
      };
    },
    consumer(target, window, handle) {
      return open(
        target,
        [defineEndpoint(target.queue, options(window, target)).on(OrderPlaced, handle)],
        window,
      );
    },
  };
}

/** Loads only the adapter in use, as an application would. */
async function open({ url }: Target, endpoints: Endpoint[], orderedPrefetch: number = 1_000): Promise<Bus> {
  const transport = url.startsWith("amqp")
    ? (await import("@ackord/rabbitmq")).rabbitmq({ url, orderedPrefetch })
    : (await import("@ackord/azure-servicebus")).azureServiceBus({ connectionString: url });
  return connect({ transport, endpoints, topology: "existing" });
}
