/** A bank's process: the publisher, a consumer whose entries sometimes fail for good, or the operator who mends those. */

import { setTimeout as sleep } from "node:timers/promises";
import { connect, defineEndpoint, defineMessage } from "@ackord/core";
import { z } from "zod";
import { transportFor } from "../protocol.js";
import { listeners, mark, pool, serve, settings, store } from "./worker-process.js";

const ONE_IN = 67;
const STEP_INTERVAL = 250;
const REPLAY_INTERVAL = 2_000;
const PLANNED = "A planned failure";

const change = z.object({ account: z.int(), step: z.int() });
const Deposited = defineMessage("accounts.deposited", change, { key: ({ account }) => String(account) });

const ledger = defineEndpoint("ledger", {
  ordered: true,
  transactional: store,
  retry: { delayed: ["50ms"] },
}).on(Deposited, async ({ account, step }, ctx) => {
  await ctx.tx.query("insert into entries (account, step) values ($1, $2)", [account, step]);
  if ((account * 13 + step) % ONE_IN > 0) return;
  const mended = await ctx.tx.query("select from mended where account = $1 and step = $2", [account, step]);
  if (mended.rowCount === 0) throw new Error(PLANNED);
});

const bus = await connect({
  transport: transportFor(settings.broker),
  endpoints: settings.role === "consumer" ? [ledger] : [],
  publish: { timeout: "2m" },
  logger: false,
  on: {
    ...listeners,
    parked: (event) => (event.error.message === PLANNED ? mark("held") : listeners.parked?.(event)),
  },
});

async function publish(): Promise<void> {
  const { rows } = await pool.query<{ accounts: number; steps: number }>("select * from size");
  const { accounts = 0, steps = 0 } = rows[0] ?? {};
  for (let step = 0; step < steps; step++) {
    await Promise.all(
      Array.from({ length: accounts }, (_, account) => bus.publish(Deposited, { account, step })),
    );
    await sleep(STEP_INTERVAL);
  }
}

/** What is parked between the listing and the replay is replayed unmended, and so fails again. */
async function mendAndReplay(): Promise<void> {
  await sleep(REPLAY_INTERVAL);
  for (const { body } of await bus.failed("ledger").list()) {
    const { account, step } = change.parse(JSON.parse(body.toString()));
    await pool.query("insert into mended values ($1, $2)", [account, step]);
  }
  await bus.failed("ledger").replay();
}

let round: Promise<void> | undefined;
const operate = (): Promise<void> => (round ??= mendAndReplay().finally(() => (round = undefined)));
await Promise.all([
  serve(bus, settings.role === "operator" ? operate : undefined),
  settings.role === "publisher" ? publish() : undefined,
]);
