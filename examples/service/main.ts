import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { connect, selectTransport } from "@ackord/core";
import { postgresTransport } from "@ackord/postgres/transport";
import { rabbitmq } from "@ackord/rabbitmq";
import { billing, shipping } from "./endpoints.js";
import { route } from "./routes.js";
import { startTracing } from "./tracing.js";

const tracing = startTracing();

const bus = await connect({
  transport: selectTransport(process.env.BROKER_URL, [rabbitmq, azureServiceBus, postgresTransport]),
  endpoints: [billing, shipping],
  on: { critical: ({ message }) => console.error(`Page someone: ${message}`) },
});

const server = createServer((request, response) => {
  route(bus, request).then(
    ([status, body]) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body)),
    (error: unknown) => {
      console.error(error);
      response.writeHead(500).end();
    },
  );
});

// Ackord installs no signal handler. The server stays up through the drain, so that /health can report it.
const signalled = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
await once(server.listen(Number(process.env.PORT ?? 3000), "127.0.0.1"), "listening");
console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);

await signalled;
console.log("Draining");
await bus.close({ timeout: "25s" });
server.close();
await tracing.shutdown();
console.log("Stopped");
