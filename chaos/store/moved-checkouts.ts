import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { bridgeStatus, type BridgeStatus, moveDelayed } from "@ackord/bridge";
import { inspectOutbox, type TransportConfig } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { build } from "esbuild";
import pg from "pg";
import { defineCheckout } from "../../examples/checkout/checkout.js";
import { defineServices } from "../../examples/checkout/services.js";
import manifest from "../../package.json" with { type: "json" };
import { transportFor } from "../protocol.js";
import type { Scenario } from "../trial.js";
import { onRabbitMq, onServiceBus, onTheStore } from "./brokers.js";
import { auditCheckouts, CHECKOUTS, openShop } from "./checkouts.js";
import { Fleet } from "./fleet.js";

/** The ordered ledger goes before payments, which publishes to it. */
const SERVICES = ["ledger", "payments", "pricing", "checkout", "stock"];
/** How many orders may be open at once. More would only lengthen the queues. */
const MOST_OPEN = 2_000;
/** A killed process holds its messages this long. */
const LEASE = "5s";

/** The scenario starts some thirty processes, and under a TypeScript loader each would take seconds. */
async function bundled(program: string): Promise<URL> {
  const bundle = new URL(`../../node_modules/.cache/chaos/${program}.mjs`, import.meta.url);
  await build({
    entryPoints: [fileURLToPath(new URL(program, import.meta.url))],
    outfile: fileURLToPath(bundle),
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    conditions: ["ackord-source"],
    external: Object.keys(manifest.dependencies).filter((name) => !name.startsWith("@ackord/")),
  });
  return bundle;
}

/** The demo's checkout, one process to a service, moves twice under load, while bridges and services are killed. */
export const movedCheckouts: Scenario = async (trial) => {
  const fleet = await Fleet.start(trial, onTheStore, await bundled("moving-main.ts"));
  const rabbit = await onRabbitMq(trial, fleet.database, fleet.proxy);
  const serviceBus = await onServiceBus(trial, fleet.database, fleet.proxy);
  const brokers: TransportConfig[] = [
    { transport: "postgres", url: fleet.database.url, lease: LEASE },
    rabbit.config,
    { ...serviceBus.config, lockDuration: LEASE },
  ];
  const pool = new pg.Pool({ connectionString: fleet.database.url, max: 2 });
  trial.own({ [Symbol.asyncDispose]: () => pool.end() });
  const store = postgresStore(fromPg(pool));
  const endpoints = [defineCheckout(store, "5s"), ...defineServices(store, "5s")];
  const count = async (from: string): Promise<number> =>
    Number((await pool.query<{ count: string }>(`select count(*) from ${from}`)).rows[0]?.count);

  await openShop(fleet);
  await fleet.query("create table allowance as select 0 as orders");
  const wanted = Math.ceil(CHECKOUTS * trial.scale);
  const steps = SERVICES.length * (brokers.length - 1);
  const tally = { step: 0, bridges: 0, services: 0, delayed: 0, adopted: 0 };
  trial.progress = async () =>
    `move ${tally.step} of ${steps}, ${await count("demo_shop.orders")} orders, ${await count("demo_shop.outcomes")} ended`;

  /** Does one step of the move, while that step's share of the orders comes in. */
  async function underLoad(work: () => Promise<void>): Promise<void> {
    const target = Math.ceil((wanted * ++tally.step) / steps);
    const feed = async (): Promise<void> => {
      for (let placed; (placed = await count("demo_shop.orders")) < target; await sleep(250)) {
        const room = MOST_OPEN - placed + (await count("demo_shop.outcomes"));
        // Spread over some seconds, so that even a small run has traffic when its faults strike.
        await pool.query("update allowance set orders = $1", [
          Math.min(room, target - placed, Math.ceil(wanted / steps / 8)),
        ]);
      }
      await pool.query("update allowance set orders = 0");
    };
    await Promise.all([work(), feed()]);
  }

  const homes = new Map(SERVICES.map((name) => [name, brokers[0] as TransportConfig]));
  const startService = (name: string): Promise<void> => fleet.spawn(name, { broker: homes.get(name) });
  const kill = async (role: string, most = Infinity): Promise<void> => {
    const victims = fleet.workers(role).slice(0, most);
    await Promise.all(victims.map((worker) => worker.kill()));
    tally[role === "bridge" ? "bridges" : "services"] += victims.length;
  };
  await Promise.all(SERVICES.map(startService));

  for (const [hop, to] of brokers.slice(1).entries()) {
    const from = brokers[hop] as TransportConfig;
    const moved: string[] = [];
    const sides = { from: transportFor(from), to: transportFor(to), moved: endpoints };
    const startBridge = (): Promise<void> => fleet.spawn("bridge", { move: { from, to, moved } });
    const untilStatus = (
      what: string,
      holds: (status: BridgeStatus) => Promise<boolean> | boolean,
    ): Promise<void> =>
      trial.until(what, async () => (await holds(await bridgeStatus(sides))) || sleep(1_000, false));

    await startBridge();
    for (const [index, name] of SERVICES.entries()) {
      await underLoad(async () => {
        await kill(name);
        if (name === "payments") {
          const bookings = "ackord.outbox where envelope like '%payments.booked%'";
          await trial.until("the outbox had no bookings", async () => (await count(bookings)) === 0);
          await untilStatus("the ledger's messages had crossed", (status) =>
            status.endpoints.some(({ endpoint, waiting }) => endpoint === "ledger" && waiting === 0),
          );
        }
        await kill("bridge");
        moved.push(name);
        homes.set(name, to);
        await Promise.all([startService(name), startBridge(), index % 3 === 0 && startBridge()]);
        if (index % 3 === 0) await sleep(1_000).then(() => kill("bridge", 1));
      });
    }
    tally.delayed += (await moveDelayed(sides)).moved;
    await untilStatus("the old broker could be switched off", async ({ safeToSwitchOff, store: left }) => {
      if (left?.outboxRows || left?.timers) tally.adopted += await inspectOutbox(store).adopt(sides.to);
      return safeToSwitchOff;
    });
    await kill("bridge");
  }

  // What an earlier broker still had is now out of reach, and would show as missing.
  await auditCheckouts(fleet, () => serviceBus.backlog());
  trial.witness("bridges killed", tally.bridges);
  trial.witness("services killed", tally.services);
  trial.witness("reports of a bridge that had forwarded", fleet.marks("forwarding"));
  trial.evidence.push(
    `delayed messages brought over: ${tally.delayed}`,
    `rows and timers adopted: ${tally.adopted}`,
  );
};
