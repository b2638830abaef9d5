import { ok, strictEqual } from "node:assert";
import { once, EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { defineEndpoint, type Outbox } from "@ackord/core";
import { fromPg } from "@ackord/postgres/pg";
import { DatabaseSetup, getDisabledLogger, initializePollingMessageListener } from "pg-transactional-outbox";
import type { Order } from "../contender/order.js";
import { Charged, counter, flood, order, Placed, type Rig } from "./rig.js";

const ROWS = 100_000;
/** The peer slows down as its table grows, so it gets a small one, and is stopped early. */
const PEER_ROWS = 10_000;
const PEER_TIME = 3_000;
const PEER_BATCH = 500;
const COMMITS = 200;

async function perSecond(rig: Rig, work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await rig.watch(ROWS, work());
  const rate = (ROWS * 1000) / (performance.now() - started);
  strictEqual(await rig.takeCharged(), ROWS);
  return rate;
}

export function publishDirectly(rig: Rig): Promise<number> {
  return perSecond(rig, () => flood(rig, Charged, ROWS));
}

/** One message is written and then copied, so that all the rows commit together. */
export async function drainOutbox(rig: Rig): Promise<number> {
  const { add, done } = counter(ROWS);
  await using bus = await rig.connect({ on: { published: add } });
  await bus.transaction(async (tx, outbox) => {
    const { sendId } = await outbox.publish(Charged, order(0));
    await tx.query(
      `insert into ackord.outbox (broker, written_at, envelope, body)
       select broker, written_at, replace(envelope, $1, gen_random_uuid()::text), body
       from ackord.outbox, generate_series(2, ${ROWS})`,
      [sendId],
    );
  });
  return await perSecond(rig, () => done);
}

/** It polls every 10 ms for parallel messages, skips its slow start and its attempt counts, and publishes as Ackord does. */
export async function drainPeer(rig: Rig): Promise<number> {
  const table = {
    outboxOrInbox: "outbox",
    database: "app",
    schema: "peer",
    table: "outbox",
    listenerRole: "app",
    nextMessagesName: "next",
  } as const;
  await rig.pool.query(
    [DatabaseSetup.dropAndCreateTable, DatabaseSetup.createPollingFunction, DatabaseSetup.setupPollingIndexes]
      .map((sql) => sql(table))
      .join(";"),
  );
  await rig.pool.query(
    `insert into peer.outbox (id, aggregate_type, aggregate_id, message_type, concurrency, payload)
     select gen_random_uuid(), 'order', n, 'charged', 'parallel', $1 from generate_series(1, ${PEER_ROWS}) as n`,
    [order(0)],
  );
  await rig.pool.query("analyze peer.outbox");
  const settings = {
    dbSchema: "peer",
    dbTable: "outbox",
    nextMessagesFunctionSchema: "peer",
    nextMessagesFunctionName: "next",
    nextMessagesPollingIntervalInMs: 10,
    enableMaxAttemptsProtection: false,
    enablePoisonousMessageProtection: false,
  };
  let confirmed = 0;
  const started = performance.now();
  const database = { connectionString: rig.databaseUrl, max: 50 };
  const [shutDown] = initializePollingMessageListener(
    { outboxOrInbox: "outbox", dbListenerConfig: database, settings },
    { handle: ({ payload }) => rig.bus.publish(Charged, payload as Order).then(() => void (confirmed += 1)) },
    getDisabledLogger(),
    { batchSizeStrategy: async () => PEER_BATCH },
  );
  for (let waited = 0; waited < PEER_TIME; waited = performance.now() - started) {
    if (confirmed < PEER_ROWS) await sleep(10);
    else break;
  }
  const rate = (confirmed * 1000) / (performance.now() - started);
  await shutDown();
  ok((await rig.takeCharged()) > 0);
  return rate;
}

/** Milliseconds from just before each COMMIT to the broker's confirm, with uneven pauses between. */
export async function latencies(rig: Rig, from: "handler" | "bus" | "own"): Promise<number[]> {
  const confirms = new EventEmitter();
  let committing = 0;
  const billing = defineEndpoint("billing", { transactional: rig.store }).on(Placed, (placed, ctx) => {
    ctx.publish(Charged, placed);
    committing = performance.now();
  });
  await using bus = await rig.connect({
    endpoints: [billing],
    on: { published: () => confirms.emit("confirm") },
  });
  const write = async (outbox: Outbox): Promise<void> => {
    await outbox.publish(Charged, order(0));
    committing = performance.now();
  };
  const commit = {
    handler: () => rig.bus.publish(Placed, order(0)),
    bus: () => bus.transaction((_, outbox) => write(outbox)),
    own: () => fromPg(rig.pool).transaction((tx) => write(bus.outbox(tx))),
  }[from];
  const times: number[] = [];
  while (times.length < COMMITS) {
    await sleep(Math.random() * 25);
    await Promise.all([
      once(confirms, "confirm").then(() => times.push(performance.now() - committing)),
      commit(),
    ]);
  }
  await rig.takeCharged();
  return times;
}
