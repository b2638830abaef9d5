import { type ConnectOptions, defineEndpoint, defineMessage, type Endpoint } from "@ackord/core";
import { postgresBodyStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { z } from "zod";
import { counter, flood, Placed, type Rig } from "./rig.js";

const CALLERS = 200;
const KEYS = { current: "bench", get: () => Buffer.alloc(32, 1) };
const MB = 1_000_000;

function endpointOf(type: typeof Placed, handler: () => void): Endpoint {
  return defineEndpoint("billing", { prefetch: CALLERS }).on(type, handler);
}

/** Publishes and consumes at once, on one bus, and gives messages a second. */
async function pass(
  rig: Rig,
  size: number,
  encrypted: boolean,
  options: Partial<ConnectOptions>,
): Promise<number> {
  const count = size > 1_000 ? 10_000 : 20_000;
  const type = defineMessage(Placed.type, Placed.schema, { encrypted });
  const { add, done } = counter(count);
  await using bus = await rig.connectPlain({ ...options, endpoints: [endpointOf(type, add)] });
  const [rate] = await rig.watch(
    count,
    Promise.all([done, flood({ bus }, type, count, { size, callers: CALLERS })]),
  );
  return rate;
}

export function small(hasStore: boolean): (rig: Rig) => Promise<number> {
  return (rig) => pass(rig, 256, false, hasStore ? { bodyStore: postgresBodyStore(fromPg(rig.pool)) } : {});
}

export function fourKiB(encrypted: boolean): (rig: Rig) => Promise<number> {
  return (rig) => pass(rig, 4_096, encrypted, encrypted ? { keys: KEYS } : {});
}

/** Fills a queue with messages of 4 KiB and then drains it, as two services would, and gives the rate of one of the two. */
export function oneWay(way: "publish" | "consume", encrypted: boolean): (rig: Rig) => Promise<number> {
  return async (rig) => {
    const count = 10_000;
    const type = defineMessage(Placed.type, Placed.schema, { encrypted });
    const options = encrypted ? { keys: KEYS } : {};
    await using bus = await rig.connectPlain(options);
    const started = performance.now();
    const publishing = flood({ bus }, type, count, { size: 4_096, callers: CALLERS });
    await (way === "publish" ? rig.watch(count, publishing) : publishing);
    const rate = (1_000 * count) / (performance.now() - started);
    if (way === "publish") return await rig.purge().then(() => rate);
    const { add, done } = counter(count);
    await using _ = await rig.connectPlain({ ...options, endpoints: [endpointOf(type, add)] });
    return await rig.watch(count, done);
  };
}

/** Four callers fill a queue, and sixteen handlers then drain it. The figure is the peak of the whole process. */
export async function peakMemory(rig: Rig, count: number): Promise<string> {
  const Scan = defineMessage("scan", z.string());
  const bodyStore = postgresBodyStore(fromPg(rig.pool));
  const [{ add, done }, payload] = [counter(count), "x".repeat(20 * MB)];
  const endpoints = [defineEndpoint("scans", { maxBodyBytes: 32 * MB }).on(Scan, add)];
  await using bus = await rig.connectPlain({ bodyStore, endpoints, publish: { timeout: "2m" } });
  bus.endpoint("scans").pause();
  let sent = 0;
  const call = async (): Promise<void> => {
    while (sent++ < count) await bus.publish(Scan, payload);
  };
  await Promise.all(Array.from({ length: 4 }, call));
  bus.endpoint("scans").resume();
  await done;
  await bodyStore.deleteOlderThan(1);
  return `${Math.round(process.resourceUsage().maxRSS / 1024)} MiB for ${count} messages`;
}
