import { strictEqual } from "node:assert";
import { hash } from "node:crypto";
import { defineEndpoint, defineSaga, type Endpoint, type Store } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import type { PoolClient } from "pg";
import { z } from "zod";
import type { Order } from "../contender/order.js";
import { Charged, counter, flood, Placed, type Rig } from "./rig.js";

const BACKLOG = 5_000;
const INSTANCES = 1_000;
const INBOX_ROWS = 5_000_000;

function insert(tx: PoolClient, { index, total }: Order): Promise<unknown> {
  return tx.query("insert into ledger values ($1, $2)", [index, total]);
}

/** Messages a second, until the last is handled and, if they send, the broker has confirmed the last send. */
export async function drainWith(
  rig: Rig,
  endpoint: Endpoint,
  sends: boolean = false,
  backlog: number = BACKLOG,
): Promise<number> {
  await flood(rig, Placed, backlog);
  const { add, done } = counter(sends ? 2 * backlog : backlog);
  const bus = await rig.connectPlain({ endpoints: [endpoint], on: { handled: add, published: add } });
  const rate = await rig.watch(backlog, done);
  await bus.close();
  strictEqual(await rig.takeCharged(), sends ? backlog : 0);
  return sends ? rate / 2 : rate;
}

/** Runs the transaction by hand, and so has no inbox. */
export function plain({ pool }: Rig, sends: boolean = false): Endpoint {
  return defineEndpoint("billing").on(Placed, async (order, ctx) => {
    const client = await pool.connect();
    await client.query("begin");
    await insert(client, order);
    await client.query("commit");
    client.release();
    if (sends) ctx.publish(Charged, order);
  });
}

/** The least that any inbox costs: one more insert, in the round trip that begins the transaction. */
export function bareInbox({ pool }: Rig): Endpoint {
  return defineEndpoint("billing").on(Placed, async (order, ctx) => {
    const key = hash("sha256", ctx.idempotencyKey).slice(0, 32);
    const client = await pool.connect();
    await client.query(
      `begin; insert into ackord.inbox values ('${key}', now() + '7 days') on conflict do nothing`,
    );
    await insert(client, order);
    await client.query("commit");
    client.release();
  });
}

export function transactional(store: Store<PoolClient>, sends: boolean = false): Endpoint {
  return defineEndpoint("billing", { transactional: store }).on(Placed, async (order, ctx) => {
    await insert(ctx.tx, order);
    if (sends) ctx.publish(Charged, order);
  });
}

export function batched({ store }: Rig): Endpoint {
  return defineEndpoint("billing", { transactional: store }).onBatch(Placed, (items, ctx) =>
    ctx.tx.query("insert into ledger select * from unnest($1::integer[], $2::float8[])", [
      items.map(({ payload }) => payload.index),
      items.map(({ payload }) => payload.total),
    ]),
  );
}

/** Its one write is its state. */
export function saga({ store }: Rig): Endpoint {
  const state = z.object({ steps: z.int(), total: z.number() });
  return defineSaga("billing", { store, state, initial: () => ({ steps: 0, total: 0 }) }).startedBy(
    Placed,
    ({ index }) => String(index % INSTANCES),
    ({ total }, ctx) => (ctx.state = { steps: ctx.state.steps + 1, total: ctx.state.total + total }),
  );
}

/** A store whose inbox has 5,000,000 random keys. They are written in order, which is quicker. */
export async function fullStore({ pool }: Rig): Promise<Store<PoolClient>> {
  const store = postgresStore(fromPg(pool), { schema: "full_inbox" });
  await store.migrate();
  await pool.query(`
    set local work_mem = '512MB';
    insert into full_inbox.inbox select key, clock_timestamp() + interval '7 days'
    from (select md5(n::text)::uuid as key from generate_series(1, ${INBOX_ROWS}) as n order by 1) as keys`);
  await pool.query("vacuum analyze full_inbox.inbox");
  return store;
}
