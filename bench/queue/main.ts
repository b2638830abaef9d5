/** Measures the PostgreSQL transport, and prints the figures for bench/README.md. */

import { availableParallelism, cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, defineEndpoint } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { postgresTransport } from "@ackord/postgres/transport";
import { rabbitmq } from "@ackord/rabbitmq";
import { program } from "commander";
import pg from "pg";
import { runAs, startPgBouncer, startPostgres } from "../../tools/postgres/postgres-server.js";
import { startRabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import { median, rounded, times } from "../report/figures.js";
import { table } from "../report/tables.js";
import { Placed } from "../store/rig.js";
import { ackord, ackordOnStore, type Contender, type JobQueue, PEERS } from "./contenders.js";
import { deepQueue, type Hardship, longKey, longTransaction, transactions } from "./hard-cases.js";
import { fill, idleLatency, singleSends, timeDrain } from "./workloads.js";

const BACKLOG = 20_000;
let schemas = 0;

async function inNewSchema<Result>(work: (schema: string) => Promise<Result>): Promise<Result> {
  const schema = `round_${++schemas}`;
  return work(schema).finally(() => runAs(server.url, `drop schema ${schema} cascade`));
}

function on<Result>(
  contender: Contender,
  work: (queue: JobQueue) => Promise<Result>,
  url = server.url,
): Promise<Result> {
  return inNewSchema(async (schema) => {
    const queue = await contender(url, schema);
    return work(queue).finally(() => queue.close());
  });
}

/** The sides take turns. The first is compared with the fastest of the others, by their medians. */
async function compare(
  sides: Record<string, () => Promise<number>>,
  rounds = options.rounds,
): Promise<string> {
  const rates = Object.entries(sides).map(([name, run]) => ({ name, run, all: [] as number[] }));
  for (let round = 0; round < rounds; round++) for (const { run, all } of rates) all.push(await run());
  const [ours, ...others] = rates.map(({ all }) => median(all));
  const each = rates.map(({ name, all }) => `${name} ${rounded(median(all))}`);
  return `${times(ours! / Math.max(...others))} (a second: ${each.join("; ")})`;
}

function againstPeers(work: (queue: JobQueue) => Promise<number>): Promise<string> {
  const all = Object.entries({ Ackord: ackord, ...PEERS });
  return compare(Object.fromEntries(all.map(([name, contender]) => [name, () => on(contender, work)])));
}

async function drain(queue: JobQueue, isTuned: boolean): Promise<number> {
  await fill(queue, BACKLOG);
  return timeDrain(BACKLOG, (handled) => queue.work(handled, isTuned));
}

async function against(hardship: Hardship, rounds?: number): Promise<string> {
  const side = (isHard: boolean) => () => inNewSchema((schema) => hardship(server.url, schema, isHard));
  // Otherwise the first side alone would pay for compiling the client.
  await side(false)();
  return compare({ with: side(true), without: side(false) }, rounds);
}

/** On a store, where the polls are most frequent. */
async function idleStatements(schema: string): Promise<string> {
  const pool = new pg.Pool({ connectionString: server.url });
  const database = fromPg(pool);
  let statements = 0;
  const query: typeof database.query = (...call) => (statements++, database.query(...call));
  const transport = postgresTransport({ store: postgresStore({ ...database, query }, { schema }) });
  const endpoints = Array.from({ length: 50 }, (_, index) =>
    defineEndpoint(`idle-${index}`).on(Placed, () => {}),
  );
  const bus = await connect({ transport, endpoints });
  await sleep(500);
  statements = 0;
  await sleep(5_000);
  const rate = statements / 5;
  await bus.close().then(() => pool.end());
  return rate.toFixed(1);
}

const CASES: Readonly<Record<string, readonly [string, () => Promise<string>]>> = {
  send: ["Single sends, 100 in flight, against the fastest peer", () => againstPeers(singleSends)],
  drain: [
    "Draining 20,000, against the fastest peer, tuned",
    () => againstPeers((queue) => drain(queue, true)),
  ],
  defaults: ["The same, each with its default options", () => againstPeers((queue) => drain(queue, false))],
  latency: ["Send to handler when idle, median", async () => `${rounded(await on(ackord, idleLatency))} ms`],
  "store-latency": ["The same on a store", async () => `${rounded(await on(ackordOnStore, idleLatency))} ms`],
  bouncer: [
    "The same through PgBouncer",
    async () => {
      if (!process.env["ACKORD_PGBOUNCER"]) return "Set ACKORD_PGBOUNCER to its path";
      await using bouncer = await startPgBouncer(process.env["ACKORD_PGBOUNCER"], server);
      return `${rounded(await on(ackord, idleLatency, bouncer.url))} ms`;
    },
  ],
  deep: ["Draining a deep queue, one round", () => against(deepQueue(options.depth), 1)],
  "long-transaction": ["Draining beside a long transaction, one round", () => against(longTransaction, 1)],
  "long-key": ["Draining 1,000 keys behind 100,000 rows of one key", () => against(longKey)],
  transactional: [
    "A transactional handler with one insert and one send, against the same on RabbitMQ",
    async () => {
      await using node = await startRabbitNode();
      return await compare({
        PostgreSQL: () => inNewSchema((schema) => transactions(server.url, schema)),
        RabbitMQ: () =>
          inNewSchema((schema) => transactions(server.url, schema, rabbitmq({ url: node.url }))),
      });
    },
  ],
  idle: ["Statements a second from 50 idle endpoints", () => inNewSchema(idleStatements)],
};

program
  .name("bench:queue")
  .description("Measures the PostgreSQL transport, on a server that it starts. Run nothing else meanwhile.")
  .argument(
    "[patterns...]",
    `regular expressions for the cases, by default all: ${Object.keys(CASES).join(", ")}`,
  )
  .option("--rounds <count>", "the rounds of each side", Number, 3)
  .option("--depth <count>", "the messages in the deep queue", Number, 5_000_000)
  .parse();
const options = program.opts<{ rounds: number; depth: number }>();

await using server = await startPostgres({ shared_buffers: "1GB", max_wal_size: "4GB" });
const [{ server_version: version } = {}] = await runAs(server.url, "show server_version");
console.log(
  `Node ${process.versions.node}, PostgreSQL ${String(version)} on ${availableParallelism()} cores of ${cpus()[0]?.model}`,
);
console.log(table(["Case", "Measured"], []));
for (const [name, [what, measure]] of Object.entries(CASES)) {
  if (program.args.length > 0 && !program.args.some((pattern) => name.match(pattern))) continue;
  console.log(`| ${what} | ${await measure()} |`);
}
