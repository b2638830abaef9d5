/** Measures a bridge against plain consuming from its source and plain publishing to its target, on servers that it starts. */

import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, cpus } from "node:os";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { startBridge } from "@ackord/bridge";
import {
  applyTopology,
  connect,
  defineEndpoint,
  defineMessage,
  type Endpoint,
  type Transport,
} from "@ackord/core";
import { postgresTransport } from "@ackord/postgres/transport";
import { rabbitmq } from "@ackord/rabbitmq";
import { z } from "zod";
import { startPostgres } from "../../tools/postgres/postgres-server.js";
import { startRabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import { median, rounded, times } from "../report/figures.js";
import { table } from "../report/tables.js";

const MESSAGES = Number(process.argv[2] ?? 30_000);
const ROUNDS = 9;
/** As many as a bridge holds by default, so that all three are measured with the same amount under way. */
const AT_ONCE = 1_000;
/** Asking a bridge for its health takes CPU from it. */
const POLL_INTERVAL = 10;

const Placed = defineMessage("orders.placed", z.object({ number: z.int(), filler: z.string() }));
const filler = "x".repeat(230);

await using database = await startPostgres();
await using node = await startRabbitNode();
const emulator = fork(new URL("emulator.ts", import.meta.url));
const [connectionString] = (await once(emulator, "message")) as [string];
const postgres = postgresTransport({ url: database.url });
const rabbit = rabbitmq({ url: node.url });
const serviceBus = azureServiceBus({ connectionString });
let endpoints = 0;

function endpointWith(handler: () => void): Endpoint {
  return defineEndpoint(`orders-${++endpoints}`, { concurrency: AT_ONCE, prefetch: AT_ONCE }).on(
    Placed,
    handler,
  );
}

async function rateOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (1_000 * MESSAGES) / (performance.now() - start);
}

/** Fills the endpoint's queue, and gives the rate of that. */
async function publish(transport: Transport, endpoint: Endpoint): Promise<number> {
  await applyTopology({ transport, endpoints: [endpoint] });
  await using bus = await connect({ transport });
  let sent = 0;
  const call = async (): Promise<void> => {
    while (sent < MESSAGES) await bus.send(endpoint.name, Placed, { number: sent++, filler });
  };
  return await rateOf(() => Promise.all(Array.from({ length: AT_ONCE }, call)));
}

/** Both receivers fill their prefetch before they start, and are timed until `count` has reached every message. */
function drainRate(count: () => number): Promise<number> {
  return rateOf(async () => {
    while (count() < MESSAGES) await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
  });
}

async function consume(transport: Transport): Promise<number> {
  let handled = 0;
  const endpoint = endpointWith(() => handled++);
  await publish(transport, endpoint);
  await using _ = await connect({ transport, endpoints: [endpoint] });
  return await drainRate(() => handled);
}

async function forward(from: Transport, to: Transport): Promise<number> {
  const endpoint = endpointWith(() => {});
  await publish(from, endpoint);
  await using bridge = await startBridge({ from, to, moved: [endpoint] });
  return await drainRate(() => bridge.health().routes[endpoint.name]?.forwarded ?? 0);
}

console.log(`Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
console.log(table(["Messages a second", "Consuming", "Publishing", "Forwarding", "Against the slower"], []));
for (const [from, to] of [
  [postgres, rabbit],
  [rabbit, serviceBus],
] as const) {
  const rounds: number[][] = [];
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    const rates = [
      await consume(from),
      await publish(
        to,
        endpointWith(() => {}),
      ),
      await forward(from, to),
    ];
    const [consuming = 0, publishing = 0, forwarding = 0] = rates;
    if (round > 0) rounds.push([...rates, forwarding / Math.min(consuming, publishing)]);
  }
  const medianOf = (column: number): number => median(rounds.map((each) => each[column] ?? 0));
  const figures = [0, 1, 2].map((column) => rounded(medianOf(column))).join(" | ");
  console.log(`| ${from.title} to ${to.title} | ${figures} | ${times(medianOf(3))} |`);
}
emulator.disconnect();
