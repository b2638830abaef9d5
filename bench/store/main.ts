/** Measures the store on pg, and prints the table that bench/README.md has. */

import { availableParallelism, cpus } from "node:os";
import { program } from "commander";
import { median, rounded, times } from "../report/figures.js";
import { table } from "../report/tables.js";
import {
  backingOff,
  beside,
  blockedKey,
  keyAfterKey,
  notDue,
  openTransaction,
  setAside,
} from "./crowded-outbox.js";
import { bareInbox, batched, drainWith, fullStore, plain, saga, transactional } from "./endpoints.js";
import { idle, quietTenant, sharedLimit } from "./limits.js";
import { drainOrdered } from "./ordered.js";
import { Profiler } from "./profiler.js";
import { drainOutbox, drainPeer, latencies, publishDirectly } from "./relays.js";
import { type Rig, startRig } from "./rig.js";
import { audited, empty, slowestTraces } from "./audit.js";
import { fourKiB, oneWay, peakMemory, small } from "./bodies.js";
import { drainTimers, lateness } from "./timers.js";

/** Gives messages a second. */
type Side = (rig: Rig) => Promise<number>;

/** The sides take turns, after a round that only warms them up. */
async function compare(rig: Rig, rounds: number, ...sides: [ours: Side, theirs: Side]): Promise<string> {
  const profilers = [new Profiler("store-measured"), new Profiler("store-baseline")] as const;
  const run = (side: 0 | 1): Promise<number> =>
    sides[side](
      options.profile ? { ...rig, watch: (...timed) => profilers[side].watch(rig.brokerPid, ...timed) } : rig,
    );
  const rates: (readonly [number, number])[] = [];
  for (let round = 0; round <= rounds; round++) {
    const early = round % 2 === 0 ? undefined : await run(1);
    const pair = [await run(0), early ?? (await run(1))] as const;
    if (round > 0) rates.push(pair);
  }
  for (const profiler of options.profile ? profilers : []) console.log(profiler.report());
  const [one, other] = [0, 1].map((side) => rounded(median(rates.map((pair) => pair[side]!))));
  return `${times(median(rates.map(([a, b]) => a / b)))} (${one} against ${other} a second)`;
}

async function latency(rig: Rig, from: Parameters<typeof latencies>[1]): Promise<string> {
  return `${rounded(median(await latencies(rig, from)))} ms`;
}

const CASES: Readonly<Record<string, readonly [string, (rig: Rig) => Promise<string>]>> = {
  inbox: [
    "A transactional endpoint, against a plain one that runs the same one-insert transaction",
    (rig) =>
      compare(
        rig,
        5,
        (side) => drainWith(side, transactional(rig.store)),
        (side) => drainWith(side, plain(rig)),
      ),
  ],
  send: [
    "The same with one `ctx.publish` on both sides",
    (rig) =>
      compare(
        rig,
        5,
        (side) => drainWith(side, transactional(rig.store, true), true),
        (side) => drainWith(side, plain(rig, true), true),
      ),
  ],
  "bare-inbox": [
    "That plain one with a bare insert into the inbox, against without",
    (rig) =>
      compare(
        rig,
        9,
        (side) => drainWith(side, bareInbox(rig)),
        (side) => drainWith(side, plain(rig)),
      ),
  ],
  batch: [
    "Transactional batches of 100 with one insert each, against the plain endpoint",
    (rig) =>
      compare(
        rig,
        5,
        (side) => drainWith(side, batched(rig)),
        (side) => drainWith(side, plain(rig)),
      ),
  ],
  saga: [
    "Saga steps over 1,000 instances, against the transactional endpoint",
    (rig) =>
      compare(
        rig,
        5,
        (side) => drainWith(side, saga(rig)),
        (side) => drainWith(side, transactional(rig.store)),
      ),
  ],
  ordered: [
    "A transactional, ordered endpoint with no key held, against the same in the checkout given by `--against`",
    async (rig) => {
      const { against } = options;
      if (against === undefined) return "not run";
      return compare(
        rig,
        35,
        (side) => drainOrdered(side, ".", "ours"),
        (side) => drainOrdered(side, against, "theirs"),
      );
    },
  ],
  "full-inbox": [
    "The transactional endpoint with 5,000,000 inbox rows, against an empty table",
    async (rig) => {
      const full = await fullStore(rig);
      const empty: Side = (side) =>
        rig.pool.query("truncate ackord.inbox").then(() => drainWith(side, transactional(rig.store)));
      return compare(rig, 5, (side) => drainWith(side, transactional(full)), empty);
    },
  ],
  drain: [
    "Draining 100,000 outbox rows, against `bus.publish`",
    (rig) => compare(rig, 3, drainOutbox, publishDirectly),
  ],
  peer: [
    "The same, against pg-transactional-outbox, tuned",
    (rig) => compare(rig, 3, drainOutbox, drainPeer),
  ],
  "crowd-blocked": [
    "Relaying a message beside 300,000 rows behind a blocked key, against an empty outbox",
    (rig) => beside(rig, blockedKey),
  ],
  "crowd-aside": ["The same beside 100,000 that are set aside", (rig) => beside(rig, setAside)],
  "crowd-backing-off": ["The same beside 300,000 keys that back off", (rig) => beside(rig, backingOff)],
  "crowd-transaction": [
    "The same after 300,000 were sent while a transaction with a row stays open",
    (rig) => beside(rig, openTransaction),
  ],
  "key-after-key": ["A backlog of 20 keys written key after key, against interleaved", keyAfterKey],
  "limit-shared": ["Three processes with a backlog, and a shared limit of 1,000 a second", sharedLimit],
  "limit-tenant": [
    "A quiet tenant behind 3,000 messages of one that is limited to 100 a second",
    quietTenant,
  ],
  "limit-idle": [
    "An empty handler whose shared limit is never reached, against one with no limit",
    (rig) =>
      compare(
        rig,
        9,
        (side) => drainWith(side, idle(rig, true), false, 50_000),
        (side) => drainWith(side, idle(rig, false), false, 50_000),
      ),
  ],
  "body-store": [
    "Passing messages of 256 bytes with a body store set, against none",
    (rig) => compare(rig, 9, small(true), small(false)),
  ],
  "encrypted-publish": [
    "Publishing encrypted messages of 4 KiB, against clear ones",
    (rig) => compare(rig, 25, oneWay("publish", true), oneWay("publish", false)),
  ],
  "encrypted-consume": [
    "Consuming them, against clear ones",
    (rig) => compare(rig, 25, oneWay("consume", true), oneWay("consume", false)),
  ],
  "encrypted-both": [
    "One process that does both at once, against clear ones",
    (rig) => compare(rig, 25, fourKiB(true), fourKiB(false)),
  ],
  "large-bodies": [
    "Peak memory while messages of 20 MB pass through `postgresBodyStore`",
    (rig) => peakMemory(rig, Number(options.bodies)),
  ],
  "timers-late": ["A timer's lateness on an idle system, median and 99th percentile", lateness],
  "timers-due": [
    "100,000 timers due at once, against draining as many outbox rows",
    (rig) => compare(rig, 2, drainTimers, drainOutbox),
  ],
  "timers-waiting": [
    "Relaying a message beside 5,000,000 timers that are not due, against none",
    (rig) => beside(rig, notDue),
  ],
  "audit-plain": [
    "An empty handler with `audit`, against none",
    (rig) => compare(rig, 15, audited(empty, 50_000, true), audited(empty, 50_000, false)),
  ],
  "audit-transactional": [
    "The transactional endpoint with `audit`, against none",
    (rig) =>
      compare(
        rig,
        15,
        audited(transactional(rig.store), 5_000, true),
        audited(transactional(rig.store), 5_000, false),
      ),
  ],
  "audit-trace": [
    "The slowest of 20 traces among 10,000,000 audit records",
    (rig) => slowestTraces(rig, Number(options.records)),
  ],
  "latency-handler": ["Commit to broker, from a handler", (rig) => latency(rig, "handler")],
  "latency-bus": ["The same from `bus.transaction`", (rig) => latency(rig, "bus")],
  "latency-own": ["The same from a transaction of your own", (rig) => latency(rig, "own")],
};

program
  .name("bench:store")
  .description(
    "Measures the store, on a PostgreSQL and a RabbitMQ that it starts. Run nothing else meanwhile.",
  )
  .argument(
    "[patterns...]",
    `regular expressions for the cases, by default all: ${Object.keys(CASES).join(", ")}`,
  )
  .option("--profile", "say where each side's time goes, and write its CPU profile to .cache/bench")
  .option("--against <checkout>", "a built checkout of another commit, for the case `ordered`")
  .option("--bodies <count>", "how many messages the case `large-bodies` passes", "200")
  .option("--records <count>", "how many audit records the case `audit-trace` stores", "10000000")
  .parse();
const options = program.opts<{ profile?: true; against?: string; bodies: string; records: string }>();

await using rig = await startRig();
console.log(
  `Node ${process.versions.node}, ${rig.description} on ${availableParallelism()} cores of ${cpus()[0]?.model}`,
);
console.log(table(["Case", "Measured"], []));
for (const [name, [what, measure]] of Object.entries(CASES)) {
  if (program.args.length > 0 && !program.args.some((pattern) => name.match(pattern))) continue;
  console.log(`| ${what} | ${await measure(rig)} |`);
}
