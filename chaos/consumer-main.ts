/** A consumer process. Its handler's work is an entry in its parent's ledger, which a kill cannot erase. */

import { setTimeout as sleep } from "node:timers/promises";
import { type CompletionStore, connect, defineEndpoint } from "@ackord/core";
import {
  CONCURRENCY,
  type ConsumerSettings,
  ENDPOINT,
  Payment,
  type Reply,
  REPORTED_EVENTS,
  type Request,
  transportFor,
} from "./protocol.js";

const SETTLING_TIME = 60_000;

const { broker, sharesStore, failEvery } = JSON.parse(process.argv[2] ?? "") as ConsumerSettings;
const waiting = new Map<number, (value: Reply["value"]) => void>();
let tickets = 0;

function ask(request: Request): Promise<Reply["value"]> {
  return new Promise((resolve) => {
    waiting.set(++tickets, resolve);
    process.send?.({ ticket: tickets, request });
  });
}

process.on("message", ({ ticket, value }: Reply) => {
  waiting.get(ticket)?.(value);
  waiting.delete(ticket);
});
process.on("disconnect", () => process.exit(1));

const store: CompletionStore = {
  get: (key) => ask({ kind: "get", key }),
  set: (key, outcome) => ask({ kind: "set", key, outcome }),
};
// Eviction and a slow store are documented causes of reruns. Ruling them out leaves no excuse for any other.
const tracking = { max: 200_000, storeTimeout: "1m", store: sharesStore ? store : undefined };
const endpoint = defineEndpoint(ENDPOINT, {
  concurrency: CONCURRENCY,
  retry: { delayed: ["1s"] },
  tracking,
}).on(Payment, async ({ number }, ctx) => {
  if (failEvery && number % failEvery === 0 && ctx.attempt === 1) throw new Error("A planned failure");
  await ask({ kind: "work", number, key: ctx.idempotencyKey });
});
const bus = await connect({
  transport: transportFor(broker),
  endpoints: [endpoint],
  on: Object.fromEntries(REPORTED_EVENTS.map((name) => [name, () => ask({ kind: "event", name })])),
});

async function finish(): Promise<void> {
  const deadline = performance.now() + SETTLING_TIME;
  while (bus.inFlight().length > 0 && performance.now() < deadline) await sleep(50);
  const unsettled = bus.inFlight().length;
  await bus.close();
  await ask({ kind: "closed", unsettled });
  // With no call to exit, a socket or timer that the bus left behind keeps the process alive.
  process.channel?.unref();
}

process.once("SIGTERM", () => void finish());
await ask({ kind: "ready" });
