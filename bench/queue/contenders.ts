import { connect, defineEndpoint, type Transport } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { postgresTransport } from "@ackord/postgres/transport";
import { createPostgresBackend, Queue, Worker } from "bullmq";
import { Logger, makeWorkerUtils, run } from "graphile-worker";
import pg from "pg";
import PgBoss from "pg-boss";
import type { Order } from "../contender/order.js";
import { Placed } from "../store/rig.js";

const BATCH = 500;

/** One library's queue, in a schema of its own. */
export interface JobQueue {
  /** Resolves once the job is committed. */
  send(order: Order): Promise<unknown>;
  sendMany(orders: Order[]): Promise<unknown>;
  /** Starts a worker, with the settings that its documentation advises for speed or with none. Gives its stop. */
  work(handle: (order: Order) => void, isTuned: boolean): Promise<() => Promise<unknown>>;
  close(): Promise<unknown>;
}

export type Contender = (url: string, schema: string) => Promise<JobQueue>;

export const ackord: Contender = (url, schema) => queueOn(postgresTransport({ url, schema }));

/** Through the application's pool. */
export const ackordOnStore: Contender = async (connectionString, schema) => {
  const pool = new pg.Pool({ connectionString });
  const queue = await queueOn(postgresTransport({ store: postgresStore(fromPg(pool), { schema }) }));
  return { ...queue, close: () => queue.close().then(() => pool.end()) };
};

async function queueOn(transport: Transport): Promise<JobQueue> {
  const work: JobQueue["work"] = async (handle) => {
    const worker = await connect({ transport, endpoints: [defineEndpoint("billing").on(Placed, handle)] });
    return () => worker.close();
  };
  await (
    await work(() => {}, false)
  )();
  const bus = await connect({ transport });
  const send = (order: Order): Promise<unknown> => bus.send("billing", Placed, order);
  return { send, sendMany: (orders) => Promise.all(orders.map(send)), work, close: () => bus.close() };
}

const graphileWorker: Contender = async (connectionString, schema) => {
  const options = { connectionString, schema, logger: new Logger(() => () => {}) };
  const utils = await makeWorkerUtils(options);
  await utils.migrate();
  const tuned = {
    concurrentJobs: 24,
    maxPoolSize: 25,
    localQueue: { size: BATCH },
    completeJobBatchDelay: 0,
    failJobBatchDelay: 0,
  };
  return {
    send: (order) => utils.addJob("billing", order),
    sendMany: (orders) => utils.addJobs(orders.map((payload) => ({ identifier: "billing", payload }))),
    async work(handle, isTuned) {
      const taskList = { billing: (order: unknown) => handle(order as Order) };
      const preset = { worker: isTuned ? tuned : {} };
      const runner = await run({ ...options, taskList, preset, noHandleSignals: true });
      return () => runner.stop();
    },
    close: async () => utils.release(),
  };
};

const pgBoss: Contender = async (connectionString, schema) => {
  const boss = await new PgBoss({ connectionString, schema }).start();
  await boss.createQueue("billing");
  return {
    send: (order) => boss.send("billing", order),
    sendMany: (orders) => boss.insert(orders.map((data) => ({ name: "billing", data }))),
    async work(handle, isTuned) {
      if (!isTuned) {
        await boss.work<Order>("billing", async (jobs) => jobs.forEach(({ data }) => handle(data)));
        return () => boss.offWork("billing");
      }
      // Its workers pause between batches, so its fastest use is to fetch in a loop.
      const stopping = new AbortController();
      const loop = async (): Promise<void> => {
        while (!stopping.signal.aborted) {
          const jobs = await boss.fetch<Order>("billing", { batchSize: BATCH });
          for (const { data } of jobs) handle(data);
          if (jobs.length > 0)
            await boss.complete(
              "billing",
              jobs.map(({ id }) => id),
            );
        }
      };
      const loops = Promise.all([loop(), loop()]);
      return () => (stopping.abort(), loops);
    },
    close: () => boss.stop({ graceful: false }),
  };
};

const bullMq: Contender = async (connectionString, schema) => {
  const connection = { connectionString, schema, migrate: true };
  const queue = new Queue("billing", { connection }, createPostgresBackend);
  await queue.waitUntilReady();
  return {
    send: (order) => queue.add("placed", order),
    sendMany: (orders) => queue.addBulk(orders.map((data) => ({ name: "placed", data }))),
    async work(handle, isTuned) {
      const options = { connection, ...(isTuned && { concurrency: 32, removeOnComplete: { count: 0 } }) };
      const worker = new Worker(
        "billing",
        async ({ data }) => handle(data as Order),
        options,
        createPostgresBackend,
      );
      return () => worker.close();
    },
    close: () => queue.close(),
  };
};

export const PEERS: Readonly<Record<string, Contender>> = {
  "graphile-worker": graphileWorker,
  "pg-boss": pgBoss,
  BullMQ: bullMq,
};
