import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { ScriptedBroker } from "../../support/scripted-broker.ts";
import { gate, Job, quiet, start } from "../../support/setting.ts";

/** One handler is blocked, and seven messages wait behind it. */
async function blocked(options) {
  const slow = gate();
  const runs = [];
  const work = defineEndpoint("work", { concurrency: 1, prefetch: 10, ...options }).on(Job, ({ n }, ctx) => {
    runs.push({ n, attempt: ctx.attempt, key: ctx.idempotencyKey });
    return slow.opened;
  });
  const setting = await start({ endpoints: [work] });
  for (let n = 0; n < 8; n++) await setting.bus.send("work", Job, { n }, { sendId: `s${n}` });
  await quiet();
  return { ...setting, slow, runs, work };
}

const EACH_ONCE = Array.from({ length: 8 }, (_, n) => ({ n, attempt: 1, key: `work:job:s${n}` }));
const highestCount = ({ ready, unsettled }) =>
  Math.max(
    ...[...ready, ...unsettled.map(({ entry }) => entry)]
      .filter(({ message }) => message.id !== "s0")
      .map(({ deliveries }) => deliveries),
  );

test.each([
  ["pauses", async ({ bus }) => (bus.endpoint("work").pause(), await quiet(), bus.endpoint("work").resume())],
  ["lost links", ({ broker }) => broker.cutReceivers()],
  [
    "expired locks",
    ({ broker }) => {
      while (broker.unsettled.length > 0) broker.expireLock();
    },
  ],
])("40 %s park nothing that has not run", async (_, disturb) => {
  for (const maxDeliveries of [15, 2]) {
    const setting = await blocked({ maxDeliveries });
    for (let round = 0; round < 40; round++) {
      await disturb(setting);
      await quiet();
      expect(highestCount(setting.broker)).toBeLessThanOrEqual(maxDeliveries);
    }
    setting.slow.open();
    await quiet(100);
    expect(setting.broker.parked).toEqual([]);
    expect(setting.runs.toSorted((a, b) => a.n - b.n)).toEqual(EACH_ONCE);
  }
});

test("40 restarts park nothing that has not run", async () => {
  const broker = new ScriptedBroker();
  const started = new Set();
  const work = defineEndpoint("work", { concurrency: 1, prefetch: 100 }).on(
    Job,
    ({ n }) => (started.add(n), gate().opened),
  );
  for (let n = 0; n < 60; n++) broker.put({ type: "job", sendId: `s${n}`, body: Buffer.from(`{"n":${n}}`) });
  for (let round = 0; round < 40; round++) {
    const { bus } = await start({ transport: broker, endpoints: [work] });
    await quiet();
    await bus.close({ timeout: 0 });
  }
  expect(broker.parked.map(({ body }) => JSON.parse(body).n).filter((n) => !started.has(n))).toEqual([]);
  expect(broker.ready.length + broker.parked.length).toBe(60);
});

test("after a crash loop, what was only prefetched behind the culprit still runs", async () => {
  const broker = new ScriptedBroker();
  for (let n = 0; n < 6; n++)
    broker.put({ type: "job", sendId: `s${n}`, body: Buffer.from(`{"n":${n}}`) }, { deliveries: 15 });
  const work = defineEndpoint("work", { concurrency: 1, prefetch: 10 }).on(Job, () => {});
  const { events } = await start({ transport: broker, endpoints: [work] });
  await quiet(100);
  expect(events.parked).toMatchObject([{ id: "s0" }]);
  expect(events.handled).toHaveLength(5);
});

test("a message whose renewal is refused is given back", async () => {
  const { bus, broker } = await blocked({ maxDeliveries: 2 });
  broker.refuse = () => ({ outcome: "rejected", reason: "queue full", retry: "later" });
  bus.endpoint("work").pause();
  await quiet();
  expect(broker.ready).toHaveLength(7);
});

test.each([64, undefined])(
  "changing concurrency 20 times with a prefetch of %s keeps the bound",
  async (prefetch) => {
    const work = defineEndpoint("work", { concurrency: 2, prefetch }).on(Job, () => gate().opened);
    const { bus, broker } = await start({ endpoints: [work] });
    for (let n = 0; n < 2_000; n++)
      broker.put({ type: "job", sendId: `s${n}`, body: Buffer.from('{"n":1}') });
    for (let round = 0; round < 20; round++) {
      bus.endpoint("work").setConcurrency(round % 2 ? 2 : 3);
      await quiet();
    }
    // The three that run are on earlier links, beside the last link's prefetch.
    expect(broker.unsettled).toHaveLength(prefetch ?? 3 + 4);
  },
);
