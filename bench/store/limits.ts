import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { defineEndpoint, type Endpoint } from "@ackord/core";
import { rounded } from "../report/figures.js";
import { flood, order, Placed, type Rig } from "./rig.js";

const LIMIT = 1_000;
const SECONDS = 10;
const CROWD = 3_000;
/** The crowd's turns take 30 seconds, all of which are watched. */
const TENANT_LIMIT = 100;

/** With `isLimited`, its shared limit is never reached. */
export function idle({ store }: Rig, isLimited: boolean): Endpoint {
  const rateLimit = isLimited ? { max: 1_000_000, per: "1s", store } : [];
  return defineEndpoint("billing", { rateLimit }).on(Placed, () => {});
}

export async function sharedLimit(rig: Rig): Promise<string> {
  await flood(rig, Placed, LIMIT * (SECONDS + 10));
  const script = new URL("limited-process.ts", import.meta.url);
  const children = [1, 2, 3].map(() => fork(script, [rig.brokerUrl, rig.databaseUrl, String(LIMIT)]));
  await Promise.all(children.map((child) => once(child, "message")));
  await sleep((SECONDS + 2) * 1_000);
  const reports = await Promise.all(children.map((child) => (child.send("stop"), once(child, "message"))));
  await rig.purge();
  const starts = reports.flatMap(([times]) => times as number[]).sort((a, b) => a - b);
  // From each start to the one a whole number of limits later, since the starts come in bursts.
  const last = starts.length - 1;
  const share = (SECONDS * 1_000) / (starts[last]! - starts[last - SECONDS * LIMIT]!);
  let from = 0;
  const peak = starts.reduce((most, time, at) => {
    while (starts[from]! <= time - 1_000) from++;
    return Math.max(most, at - from + 1);
  }, 0);
  return `${(share * 100).toFixed(1)}% of the limit, and at most ${rounded(peak)} in any second`;
}

export async function quietTenant(rig: Rig): Promise<string> {
  await flood(rig, Placed, CROWD);
  await rig.bus.publish(Placed, order(CROWD), { headers: { tenant: "quiet" } });
  const deliveries = new Map<string, number>();
  let [handled, waited] = [0, NaN];
  let finish = (): void => {};
  const done = new Promise<void>((resolve) => (finish = resolve));
  const endpoint = defineEndpoint("billing", {
    rateLimit: { max: TENANT_LIMIT, per: "1s", store: rig.store, by: ({ headers }) => headers["tenant"] },
  }).on(Placed, (_, ctx) => {
    if (ctx.headers["tenant"]) waited = performance.now() - started;
    if (++handled > CROWD) finish();
  });
  const bus = await rig.connectPlain({
    endpoints: [endpoint],
    on: { received: ({ id }) => deliveries.set(id, (deliveries.get(id) ?? 0) + 1) },
  });
  // No handler runs until `connect` has resolved.
  const started = performance.now();
  await done;
  await bus.close();
  return `It waits ${rounded(waited)} ms, and no message is delivered more than ${Math.max(...deliveries.values())} times`;
}
