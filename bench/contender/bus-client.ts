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
      const endpoint = defineEndpoint(target.queue, options(window, target)).on(OrderPlaced, handle);
      // RabbitMQ takes an ordered endpoint's prefetch from a record, which the bench's own queues lack.
      return open(target, [endpoint], keys && target.url.startsWith("amqp") ? "create" : "existing");
    },
  };
}

/** Loads only the adapter in use, as an application would. */
async function open(
  { url }: Target,
  endpoints: Endpoint[],
  topology: "create" | "existing" = "existing",
): Promise<Bus> {
  const transport = url.startsWith("amqp")
    ? (await import("@ackord/rabbitmq")).rabbitmq({ url })
    : (await import("@ackord/azure-servicebus")).azureServiceBus({ connectionString: url });
  return connect({ transport, endpoints, topology });
}
