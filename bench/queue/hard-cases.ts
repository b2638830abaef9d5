/** What is known to slow a queue in a table. Each gives messages a second, with the hardship or without. */

import { connect, defineEndpoint, defineMessage, type Transport } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { postgresTransport } from "@ackord/postgres/transport";
import pg from "pg";
import { runAs } from "../../tools/postgres/postgres-server.js";
import { transactional } from "../store/endpoints.js";
import { Charged, order, Placed } from "../store/rig.js";
import { ackord } from "./contenders.js";
import { fill, timeDrain } from "./workloads.js";

const BACKLOG = 20_000;
const TRANSACTIONS = 5_000;

export type Hardship = (url: string, schema: string, isHard: boolean) => Promise<number>;

/** Copies the first thousand messages until there are `count` more. */
function multiply(url: string, schema: string, count: number, where: string = "true"): Promise<unknown> {
  return runAs(
    url,
    `insert into ${schema}.queue_messages (queue, lane, envelope, body)
    select queue, lane, replace(envelope, '"sendId":"', '"sendId":"' || copy), body
    from generate_series(1, ${count / 1_000}) as copy,
      (select * from ${schema}.queue_messages where ${where} order by id limit 1000) as first`,
  );
}

/** The first 50,000 messages are whole. The round ends long before the rest, which are empty so that it starts soon. */
export function deepQueue(depth: number): Hardship {
  return async (url, schema, isHard) => {
    const queue = await ackord(url, schema);
    await fill(queue, BACKLOG);
    if (isHard) {
      await multiply(url, schema, 50_000 - BACKLOG);
      await runAs(
        url,
        `insert into ${schema}.queue_messages (queue, envelope, body)
        select id, '{}', '' from (select id, generate_series(50001, ${depth}) from ${schema}.queues) as rest`,
        `vacuum analyze ${schema}.queue_messages`,
      );
    }
    return timeDrain(BACKLOG, (handled) => queue.work(handled, false)).finally(() => queue.close());
  };
}

/** 200,000 messages pass while a transaction stays open, so vacuum can remove none of their rows. */
export const longTransaction: Hardship = async (url, schema, isHard) => {
  const queue = await ackord(url, schema);
  const other = new pg.Client(url);
  await other.connect();
  if (isHard) {
    await other.query("begin isolation level repeatable read; select pg_current_xact_id()");
    await fill(queue, 1_000);
    await multiply(url, schema, 199_000);
    await timeDrain(200_000, (handled) => queue.work(handled, false), Infinity);
  }
  await fill(queue, BACKLOG);
  const rate = await timeDrain(BACKLOG, (handled) => queue.work(handled, false));
  await Promise.all([other.end(), queue.close()]);
  return rate;
};

const Keyed = defineMessage("keyed", Placed.schema, { key: ({ customer }) => customer });

/** The rate of 1,000 other keys. */
export const longKey: Hardship = async (url, schema, isHard) => {
  const transport = postgresTransport({ url, schema });
  const start = async (handled: () => void): Promise<() => Promise<void>> => {
    const endpoint = defineEndpoint("ledger", { ordered: true }).on(Keyed, ({ customer }) => {
      if (customer !== "long") handled();
    });
    const worker = await connect({ transport, endpoints: [endpoint] });
    return () => worker.close();
  };
  await (
    await start(() => {})
  )();
  await using bus = await connect({ transport });
  const send = (keyOf: (index: number) => string): Promise<unknown> =>
    Promise.all(
      Array.from({ length: 1_000 }, (_, index) =>
        bus.publish(Keyed, { ...order(index), customer: keyOf(index) }),
      ),
    );
  if (isHard) await send(() => "long").then(() => multiply(url, schema, 99_000));
  for (let sent = 0; sent < BACKLOG; sent += 1_000) await send(String);
  return await timeDrain(BACKLOG, start);
};

/** A transactional handler with one insert and one publish, until its messages are on the broker. */
export async function transactions(url: string, schema: string, broker?: Transport): Promise<number> {
  const pool = new pg.Pool({ connectionString: url, max: 20 });
  await pool.query("create table if not exists ledger (index integer, total float8)");
  const store = postgresStore(fromPg(pool), { schema });
  const transport = broker ?? postgresTransport({ store });
  const billing = transactional(store, true);
  await (
    await connect({ transport, endpoints: [billing, defineEndpoint("sink").on(Charged, () => {})] })
  ).close();
  const bus = await connect({ transport });
  await Promise.all(Array.from({ length: TRANSACTIONS }, (_, index) => bus.publish(Placed, order(index))));
  await bus.close();
  const start = async (done: () => void): Promise<() => Promise<void>> => {
    const on = broker ? { published: done } : { handled: done };
    const worker = await connect({ transport, endpoints: [billing], on });
    return () => worker.close();
  };
  return timeDrain(TRANSACTIONS, start, Infinity).finally(() => pool.end());
}
