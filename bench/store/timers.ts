/** How late timers fire, and what they cost the relay. */

import { strictEqual } from "node:assert";
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import type { OutboxBus } from "@ackord/core";
import type pg from "pg";
import type { Order } from "../contender/order.js";
import { median, rounded } from "../report/figures.js";
import { Charged, counter, order, type Rig } from "./rig.js";

const SAMPLES = 300;
const DUE_AT_ONCE = 100_000;
const NEVER = new Promise<void>(() => {});

/** From each timer's time to the broker's confirm. A bus that does not relay sets them, so none is announced. */
export async function lateness(rig: Rig): Promise<string> {
  const late: number[] = [];
  const all = new EventEmitter();
  const published = ({ body }: { body: Buffer }): void => {
    if (late.push(Date.now() - (JSON.parse(String(body)) as Order).sentAt) === SAMPLES) all.emit("fired");
  };
  await using _relaying = await rig.connect({ on: { published } });
  await using setting = await rig.connect({ startAfter: NEVER });
  const fired = once(all, "fired");
  for (let index = 0; index < SAMPLES; index++) {
    const sentAt = Date.now() + 1_000 + Math.floor(Math.random() * 1_000);
    await setting.transaction((_, outbox) =>
      outbox.publish(Charged, { ...order(index), sentAt }, { at: new Date(sentAt), timer: `late-${index}` }),
    );
    await sleep(Math.random() * 40);
  }
  await fired;
  await rig.takeCharged();
  const slow = late.sort((a, b) => a - b)[Math.ceil(SAMPLES * 0.99) - 1]!;
  return `${rounded(median(late))} ms, ${rounded(slow)} ms`;
}

/** One timer is set and then copied, so that all of them commit together. Each copy has a send id of its own. */
export async function drainTimers(rig: Rig): Promise<number> {
  const { add, done } = counter(DUE_AT_ONCE);
  await using bus = await rig.connect({ on: { published: add } });
  await bus.transaction(async (tx, outbox) => {
    const { sendId } = await outbox.publish(Charged, order(0), { timer: "first" });
    await tx.query(
      `insert into ackord.timers (name, broker, due_at, envelope, body)
       select 'remind-' || n, broker, due_at, replace(envelope, $1, gen_random_uuid()::text), body
       from ackord.timers, generate_series(2, ${DUE_AT_ONCE}) as n`,
      [sendId],
    );
  });
  const started = performance.now();
  await rig.watch(DUE_AT_ONCE, done);
  const rate = (DUE_AT_ONCE * 1000) / (performance.now() - started);
  strictEqual(await rig.takeCharged(), DUE_AT_ONCE);
  return rate;
}

/** Fills a schema with timers that are due over the next year. They are never read, so they hold no message. */
export async function waitingTimers(rig: Rig, schema: string, count: number): Promise<void> {
  const outbox = postgresStore(fromPg(rig.pool), { schema });
  await using bus = (await rig.connectPlain({ outbox, startAfter: NEVER })) as OutboxBus<pg.PoolClient>;
  await bus.transaction((_, each) => each.publish(Charged, order(0), { timer: "first", delay: "1d" }));
  await rig.pool.query(
    `insert into ${schema}.timers (name, broker, due_at, envelope, body)
     select 'remind-' || lpad(n::text, 8, '0'), broker, due_at + n * interval '6s', '', ''
     from ${schema}.timers, generate_series(2, ${count}) as n`,
  );
  await rig.pool.query(`vacuum analyze ${schema}.timers`);
}
