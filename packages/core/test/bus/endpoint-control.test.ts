import { defineEndpoint, memory } from "@ackord/core";
import { expect, test } from "vitest";
import { collectGarbage, gate, Job, quiet, start } from "../support/setting.ts";

async function busy(options) {
  const slow = gate();
  const setting = await start({
    transport: memory(),
    endpoints: [defineEndpoint("work", options).on(Job, () => slow.opened)],
  });
  await Promise.all(Array.from({ length: 20 }, (_, n) => setting.bus.publish(Job, { n })));
  await quiet();
  return {
    ...setting,
    slow,
    work: setting.bus.endpoint("work"),
    health: () => setting.bus.health().endpoints.work,
  };
}

test("a pause lets running handlers finish, holds nothing else, and is healthy", async () => {
  const { broker, events, slow, work, health } = await busy({ concurrency: 2 });
  work.pause();
  slow.open();
  await quiet();
  expect(events.handled).toHaveLength(2);
  expect(health()).toMatchObject({ ok: true, state: "paused" });
  expect(broker.stats().queues).toMatchObject([{ ready: 18, unsettled: 0 }]);

  work.resume();
  await quiet();
  expect(events.handled).toHaveLength(20);
});

test("concurrency changes while running, with no message run twice", async () => {
  const { events, slow, work, health } = await busy({ concurrency: 2, prefetch: 2 });
  work.setConcurrency(9);
  await quiet();
  expect(health()).toMatchObject({ concurrency: 9, running: 9 });
  expect(() => work.setConcurrency(0)).toThrow(/concurrency/);

  work.setConcurrency(1);
  slow.open();
  await quiet();
  expect(events.handled.map(({ payload }) => payload.n).sort((a, b) => a - b)).toEqual([...Array(20).keys()]);
});

test("an unknown endpoint is named", async () => {
  const { bus } = await start();
  expect(() => bus.endpoint("nope")).toThrow(/no endpoint "nope"/);
});

test("an idle endpoint takes under 50 KB of heap", async () => {
  const used = () => (collectGarbage(), process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
  const endpoints = Array.from({ length: 300 }, (_, n) => defineEndpoint(`e${n}`).on(Job, () => {}));
  const before = used();
  const { bus, events } = await start({ transport: memory(), endpoints });
  await bus.publish(Job, { n: 1 });
  await quiet();
  expect(events.handled).toHaveLength(300);
  expect((used() - before) / 300).toBeLessThan(50_000);
});
