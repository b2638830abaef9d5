import { busClient } from "../bus-client.js";
import { type Client, KEYS } from "../client.js";

/** As `ackord-bus`, but ordered. */
export const client: Client = busClient(
  (window, { url }) => ({
    ordered: true,
    concurrency: window,
    ...(url.startsWith("amqp") && { prefetch: window }),
  }),
  KEYS,
);
