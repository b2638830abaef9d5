import { defineEndpoint, memory, memoryStore } from "@ackord/core";
import { expect, test } from "vitest";
import { gate, Job, quiet, start } from "../support/setting.ts";

const sendJobs = (bus, count) =>
  Promise.all(Array.from({ length: count }, (_, n) => bus.send("work", Job, { n })));

test.each([
  ["alone", (endpoint, handler) => endpoint.on(Job, handler)],
  ["in batches", (endpoint, handler) => endpoint.onBatch(Job, handler, { max: 2 })],
])("handlers that wait for the pool do not start after a pause, %s", async (_name, handle) => {
  const { open, opened } = gate();
  let runs = 0;
  const work = handle(defineEndpoint("work", { transactional: memoryStore() }), () => (runs++, opened));
  const wrapStore = (driver) => Object.create(driver, { poolSize: { value: 10 } });
  const { bus, events, advance } = await start({ transport: memory(), endpoints: [work], wrapStore });
  await sendJobs(bus, 40);
  await quiet();
  const before = runs;
  expect(before).toBeLessThan(10);

  bus.endpoint("work").pause();
  open();
  await advance("1s");
  expect(runs).toBe(before);

  bus.endpoint("work").resume();
  await advance("1s");
  expect([events.handled.length, events.retried.length]).toEqual([40, 0]);
});

test("an immediate retry does not start after a pause", async () => {
  const { open, opened } = gate();
  let runs = 0;
  const work = defineEndpoint("work").on(
    Job,
    () => ++runs === 1 && opened.then(() => Promise.reject(new Error("no"))),
  );
  const { bus, events } = await start({ endpoints: [work] });
  await sendJobs(bus, 1);
  await quiet();
  bus.endpoint("work").pause();
  open();
  await quiet();
  expect(runs).toBe(1);

  bus.endpoint("work").resume();
  await quiet();
  expect(events.handled).toHaveLength(1);
});

test("before startAfter resolves, no control starts a handler, and health says that it waits", async () => {
  const { open, opened } = gate();
  const work = defineEndpoint("work").on(Job, () => {});
  const { bus, events, advance } = await start({ endpoints: [work], startAfter: opened });
  await sendJobs(bus, 3);
  const control = bus.endpoint("work");
  control.pause();
  control.resume();
  control.setConcurrency(4);
  await advance("2m");
  expect(events.handled).toEqual([]);
  expect(bus.health()).toMatchObject({ ok: false, endpoints: { work: { state: "waiting" } } });
  expect(events.critical).toMatchObject([{ kind: "not-started" }]);

  open();
  await quiet();
  expect(events.handled).toHaveLength(3);
  expect(bus.health()).toMatchObject({ ok: true, endpoints: { work: { concurrency: 4 } } });
});
