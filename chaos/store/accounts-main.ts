/** A bank's process: the one publisher of every account's changes, or a consumer that enters them in a ledger. */

import { setTimeout as sleep } from "node:timers/promises";
import { connect, defineEndpoint, defineMessage, type Outbox, PublishError, StoreError } from "@ackord/core";
import { z } from "zod";
import { transportFor } from "../protocol.js";
import { ACCOUNTS, stepsAt } from "./accounts.js";
import { listeners, mark, serve, settings, store } from "./worker-process.js";

const STEPS = stepsAt(settings.scale ?? 1);
const FAILING_SHARE = 0.02;
const GROUPS = 10;
/** So many steps of each account in a group are published together, with no wait between the calls. */
const BURST = 5;
/** Keeps the publisher going for long enough to meet the faults, also at a small scale. */
const PAUSE = Math.max(800, (40_000 * BURST) / STEPS);

const change = z.object({ account: z.int(), step: z.int() });
const keyed = { key: ({ account }: z.infer<typeof change>) => String(account), topic: "accounts" };
const Deposited = defineMessage("accounts.deposited", change, keyed);
const Withdrawn = defineMessage("accounts.withdrawn", change, keyed);

const ordered = settings.partitions ? { partitions: settings.partitions } : true;
const options = { ordered, transactional: store, retry: { delayed: ["50ms", "1s"] } };
const ledger = [Deposited, Withdrawn].reduce(
  (endpoint, type) =>
    endpoint.on(type, async ({ account, step }, ctx) => {
      await ctx.tx.query("insert into entries (account, step) values ($1, $2)", [account, step]);
      if (ctx.attempt === 1 && Math.random() < FAILING_SHARE) throw new Error("A planned failure");
    }),
  defineEndpoint("ledger", options),
);

const bus = await connect({
  transport: transportFor(settings.broker, store),
  endpoints: settings.role === "consumer" ? [ledger] : [],
  outbox: store,
  publish: { timeout: "2m" },
  on: { ...listeners, retried: () => mark("retried") },
});

function publishBurst(way: Pick<Outbox, "publish">, group: number, first: number): Promise<unknown> {
  const calls = [];
  for (let step = first; step < first + BURST; step++) {
    for (let account = group; account < ACCOUNTS; account += GROUPS) {
      const sendId = `${account}.${step}`;
      calls.push(way.publish(step % 3 === 0 ? Withdrawn : Deposited, { account, step }, { sendId }));
    }
  }
  return Promise.all(calls);
}

/** Where the broker is the database, a cut also ends transactions. The send ids make it safe to try one again. */
async function commitBurst(group: number, first: number): Promise<void> {
  try {
    await bus.transaction((_, outbox) => publishBurst(outbox, group, first));
  } catch (error) {
    if (!(error instanceof StoreError || error instanceof PublishError)) throw error;
    await sleep(200).then(() => commitBurst(group, first));
  }
}

/** Half of the groups go straight to the broker, and half through the outbox, which every process relays. */
async function publishGroup(group: number): Promise<void> {
  await sleep((group * PAUSE) / GROUPS);
  for (let step = 0; step < STEPS; step += BURST) {
    if (group % 2 === 0) await publishBurst(bus, group, step);
    else await commitBurst(group, step);
    await sleep(PAUSE);
  }
}

const groups = Array.from({ length: settings.role === "publisher" ? GROUPS : 0 }, (_, group) => group);
await Promise.all([serve(bus), ...groups.map(publishGroup)]);
