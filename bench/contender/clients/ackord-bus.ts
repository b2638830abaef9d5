import { busClient } from "../bus-client.js";
import type { Client } from "../client.js";

/** On RabbitMQ the window is a prefetch, and on Service Bus a concurrency. */
export const client: Client = busClient((window, { url }) =>
  url.startsWith("amqp") ? { concurrency: window, prefetch: window } : { concurrency: window },
);
