/** What relaying costs beside rows that cannot go, against an empty outbox. */

import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type ConnectOptions, defineMessage, type Outbox, type OutboxBus } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import pg from "pg";
import { median, rounded, times } from "../report/figures.js";
import { Charged, counter, order, type Rig } from "./rig.js";
import { waitingTimers } from "./timers.js";

const CROWD = 300_000;
const TIMERS = 5_000_000;
const MESSAGES = 200;
const FEW = 4;
const ROUNDS = 3;
const KEYS = 20;
const PER_KEY = 250;
const NEVER = new Promise<void>(() => {});

const Keyed = defineMessage(Charged.type, Charged.schema, { key: ({ index }) => String(index) });

/** For each message. */
interface Cost {
  readonly pages: number;
  readonly milliseconds: number;
}

/** Fills the outbox in a schema. What it gives is kept until the case is over. */
type Crowd = (rig: Rig, schema: string) => Promise<AsyncDisposable | void>;
type Work = (bus: OutboxBus<pg.PoolClient>) => Promise<unknown>;

let schemas = 0;

/** The pool is its own, since a server process reports the pages that it has read when it ends. */
async function withBus(
  rig: Rig,
  schema: string,
  options: Omit<ConnectOptions, "transport">,
  work: Work,
): Promise<void> {
  const pool = new pg.Pool({ connectionString: rig.databaseUrl, application_name: schema });
  const bus = await rig.connectPlain({ ...options, outbox: postgresStore(fromPg(pool), { schema }) });
  await work(bus as OutboxBus<pg.PoolClient>).finally(() => bus.close().then(() => pool.end()));
  while (
    (await rig.pool.query("select from pg_stat_activity where application_name = $1", [schema])).rowCount
  )
    await sleep(10);
}

async function pagesRead(rig: Rig, schema: string): Promise<number> {
  const { rows } = await rig.pool.query<{ pages: number }>(
    `select sum(heap_blks_hit + heap_blks_read + idx_blks_hit + idx_blks_read)::float8 as pages
     from pg_statio_user_tables where schemaname = $1 and (relname like 'outbox%' or relname = 'timers')`,
    [schema],
  );
  return rows[0]!.pages;
}

/** A bus counts the outbox when it starts, however few messages follow. The pages of a short run are taken off for that. */
async function oneByOne(rig: Rig, schema: string): Promise<Cost> {
  const short = await commitInTurn(rig, schema, FEW);
  const long = await commitInTurn(rig, schema, FEW + MESSAGES);
  return { pages: (long.pages - short.pages) / MESSAGES, milliseconds: long.elapsed / (FEW + MESSAGES) };
}

/** Commits each message once the last is confirmed. */
async function commitInTurn(
  rig: Rig,
  schema: string,
  count: number,
): Promise<{ pages: number; elapsed: number }> {
  const confirms = new EventEmitter();
  const before = await pagesRead(rig, schema);
  let elapsed = 0;
  await withBus(rig, schema, { on: { published: () => confirms.emit("confirm") } }, async (bus) => {
    const started = performance.now();
    for (let index = 0; index < count; index++) {
      const write = (_: unknown, outbox: Outbox): unknown =>
        outbox.publish(index % 2 ? Keyed : Charged, order(1));
      await Promise.all([once(confirms, "confirm"), bus.transaction(write)]);
    }
    elapsed = performance.now() - started;
  });
  return { pages: (await pagesRead(rig, schema)) - before, elapsed };
}

/** Writes one keyed message, and replaces it with copies whose `lane` and `available_at` are these expressions of `n`. */
async function copies(
  rig: Rig,
  schema: string,
  count: number,
  lane: string,
  availableAt: string,
): Promise<void> {
  await withBus(rig, schema, { startAfter: NEVER }, (bus) =>
    bus.transaction(async (tx, outbox) => {
      await outbox.publish(Keyed, order(0));
      await tx.query(
        `with original as (delete from ${schema}.outbox returning *)
         insert into ${schema}.outbox (broker, lane, written_at, available_at, envelope, body)
         select broker, ${lane}, written_at, (${availableAt})::timestamptz,
           replace(envelope, '"key":"0"', '"key":"' || coalesce(${lane}, 0) || '"'), body
         from original, generate_series(0, ${count - 1}) as n order by n`,
      );
    }),
  );
  await rig.pool.query(`vacuum analyze ${schema}.outbox`);
}

async function drain(rig: Rig, schema: string, count: number): Promise<Cost> {
  const before = await pagesRead(rig, schema);
  const { add, done } = counter(count);
  await withBus(rig, schema, { on: { published: add } }, () => done);
  await rig.takeCharged();
  return { pages: ((await pagesRead(rig, schema)) - before) / count, milliseconds: 1000 / (await done) };
}

export const blockedKey: Crowd = (rig, schema) =>
  copies(rig, schema, CROWD, "7", "case n when 0 then now() + '1 hour' else '-infinity' end");

export const setAside: Crowd = (rig, schema) => copies(rig, schema, CROWD / 3, "n + 2", "'infinity'");

export const backingOff: Crowd = (rig, schema) => copies(rig, schema, CROWD, "n + 2", "now() + '1 hour'");

export const notDue: Crowd = (rig, schema) => waitingTimers(rig, schema, TIMERS);

export const openTransaction: Crowd = async (rig, schema) => {
  const client = await rig.pool.connect();
  // The harder case: it has a row of its own, which may still commit below all the others.
  await client.query(
    `begin; insert into ${schema}.outbox (written_at, envelope, body) values (now(), '', '')`,
  );
  await copies(rig, schema, CROWD, "null::bigint", "'-infinity'");
  await drain(rig, schema, CROWD);
  return { [Symbol.asyncDispose]: () => client.query("rollback").then(() => client.release()) };
};

/** The sides take turns, after a round in which the relay first passes the crowd. */
async function compareCosts(ours: () => Promise<Cost>, theirs: () => Promise<Cost>): Promise<string> {
  const rounds: (readonly [Cost, Cost])[] = [];
  for (let round = 0; round <= ROUNDS; round++) rounds.push([await ours(), await theirs()]);
  const figures = (figure: keyof Cost, unit: string): string => {
    const pairs = rounds.slice(1).map(([a, b]) => [a[figure], b[figure]] as const);
    const [one, other] = [0, 1].map((side) => rounded(median(pairs.map((pair) => pair[side]!))));
    return `${times(median(pairs.map(([a, b]) => a / b)))} (${one} against ${other} ${unit})`;
  };
  return `${figures("pages", "pages")}, ${figures("milliseconds", "ms")}`;
}

export async function beside(rig: Rig, crowd: Crowd): Promise<string> {
  const [crowded, empty] = [`crowded_${++schemas}`, `empty_${schemas}`];
  for (const schema of [crowded, empty]) await postgresStore(fromPg(rig.pool), { schema }).migrate();
  const kept = await crowd(rig, crowded);
  const result = await compareCosts(
    () => oneByOne(rig, crowded),
    () => oneByOne(rig, empty),
  );
  await kept?.[Symbol.asyncDispose]();
  await Promise.all([rig.takeCharged(), rig.pool.query(`drop schema ${crowded}, ${empty} cascade`)]);
  return result;
}

export function keyAfterKey(rig: Rig): Promise<string> {
  const backlog = (lane: string) => async (): Promise<Cost> => {
    const schema = `backlog_${++schemas}`;
    await copies(rig, schema, KEYS * PER_KEY, lane, "'-infinity'");
    return drain(rig, schema, KEYS * PER_KEY);
  };
  return compareCosts(backlog(`n / ${PER_KEY}`), backlog(`n % ${KEYS}`));
}
