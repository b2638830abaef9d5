/** A shop's process: a web server that takes orders, the two consumers, or a relay alone. */

import { randomUUID } from "node:crypto";
import { connect, defineEndpoint, defineMessage, type Outbox } from "@ackord/core";
import { fromPg } from "@ackord/postgres/pg";
import type { PoolClient } from "pg";
import { z } from "zod";
import { transportFor } from "../protocol.js";
import { listeners, mark, pool, serve, settings, store } from "./worker-process.js";

const ROLLED_BACK_SHARE = 0.05;
const FAILING_SHARE = 0.02;
const OUT_OF_STOCK = new Error("A planned rollback");

const Placed = defineMessage("orders.placed", z.uuid());
const Charged = defineMessage("billing.charged", z.uuid());

const options = { transactional: store, concurrency: 8, retry: { immediate: 1, delayed: ["1s", "1s"] } };
const billing = defineEndpoint("billing", options).on(Placed, async (order, ctx) => {
  await ctx.tx.query("insert into charges values ($1)", [order]);
  ctx.publish(Charged, order);
  if (ctx.attempt === 1 && Math.random() < FAILING_SHARE) throw new Error("A planned failure");
});
const shipping = defineEndpoint("shipping", options).on(Charged, (order, ctx) =>
  ctx.tx.query("insert into shipments values ($1)", [order]),
);

const bus = await connect({
  transport: transportFor(settings.broker, store),
  endpoints: settings.role === "consumer" ? [billing, shipping] : [],
  outbox: store,
  on: listeners,
});

async function place(tx: PoolClient, outbox: Outbox): Promise<void> {
  const order = randomUUID();
  await outbox.publish(Placed, order);
  await tx.query("insert into orders values ($1)", [order]);
  if (Math.random() < ROLLED_BACK_SHARE) throw OUT_OF_STOCK;
}

const own = fromPg(pool);

async function takeOrder(): Promise<void> {
  try {
    await (Math.random() < 0.5 ? bus.transaction(place) : own.transaction((tx) => place(tx, bus.outbox(tx))));
  } catch (error) {
    if (error !== OUT_OF_STOCK) throw error;
    mark("rolledBack");
  }
}

await serve(bus, settings.role === "web" ? takeOrder : undefined);
