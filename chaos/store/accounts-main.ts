/** A bank's process: the one publisher of every account's changes, or a consumer that enters them in a ledger. */

import { setTimeout as sleep } from "node:timers/promises";
import { connect, defineEndpoint, defineMessage, type Outbox } from "@ackord/core";
import { z } from "zod";
import { transportFor } from "../protocol.js";
import { ACCOUNTS, stepsAt } from "./accounts.js";
import { listeners, mark, serve, settings, store } from "./worker-process.js";

const STEPS = stepsAt(settings.scale ?? 1);
const FAILING_SHARE = 0.02;
const GROUPS = 10;
/** So many steps of each account in a group are published together, with no wait between the calls. */
const BURST = 5;
/** Keeps the publisher going for long enough to meet the faults. */
const PAUSE = 800;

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
      calls.push(way.publish(step % 3 === 0 ? Withdrawn : Deposited, { account, step }));
    }
  }
  return Promise.all(calls);
}

/** Half of the groups go straight to the broker, and half through the outbox, which every process relays. */
async function publishGroup(group: number): Promise<void> {
  for (let step = 0; step < STEPS; step += BURST) {
    if (group % 2 === 0) await publishBurst(bus, group, step);
    else await bus.transaction((_, outbox) => publishBurst(outbox, group, step));
    await sleep(PAUSE);
  }
}

const groups = Array.from({ length: settings.role === "publisher" ? GROUPS : 0 }, (_, group) => group);
await Promise.all([serve(bus), ...groups.map(publishGroup)]);
