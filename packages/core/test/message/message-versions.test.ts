import { defineEndpoint, defineMessage, memory } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";
import { Job, quiet, start } from "../support/setting.ts";

const V1 = defineMessage("order", z.object({ total: z.number() }));
const V2 = defineMessage("order", z.object({ cents: z.number() }), {
  version: 2,
  upcast: { 1: (old) => ({ cents: old.total * 100 }) },
});
const V3 = defineMessage("order", z.object({ cents: z.number(), currency: z.string() }), {
  version: 3,
  upcast: { ...V2.upcast, 2: (old) => ({ ...old, currency: "EUR" }) },
});

test("upcasts run in turn, from the version that was sent", async () => {
  const { bus, broker, events } = await start({ endpoints: [defineEndpoint("work").on(V3, () => {})] });
  await bus.send("work", V1, { total: 1 });
  await bus.send("work", V2, { cents: 2 });
  await bus.send("work", V3, { cents: 3, currency: "USD" });
  await quiet();
  expect(broker.stored.map(({ headers }) => headers?.["ackord-version"])).toEqual([undefined, "2", "3"]);
  expect(events.handled.map(({ payload }) => payload)).toEqual([
    { cents: 100, currency: "EUR" },
    { cents: 2, currency: "EUR" },
    { cents: 3, currency: "USD" },
  ]);
});

test.each([
  ["is missing", {}, /version 1 cannot be decoded: there is no upcast from version 1/],
  ["throws", { 1: (old) => old.no.such }, /version 1 cannot be decoded/],
  ["is asynchronous", { 1: () => Promise.reject(new Error("late")) }, /must be synchronous/],
])("a message whose upcast %s is parked as it came", async (_, upcast, cause) => {
  const type = defineMessage("order", z.any(), { version: 2, upcast });
  const { bus, broker, events } = await start({ endpoints: [defineEndpoint("work").on(type, () => {})] });
  await bus.send("work", V1, { total: 1 });
  await quiet();
  expect(events.parked[0].error.message).toMatch(cause);
  expect(broker.parked[0].body.toString()).toBe('{"total":1}');
});

test.each([
  { version: 0 },
  { version: 1.5 },
  { version: 2, upcast: { 2: (old) => old } },
  { version: 2, upcast: { 1: 5 } },
])("%j is refused", (options) =>
  expect(() => defineMessage("order", z.any(), options)).toThrow(/version|upcast/),
);

test("a newer version follows the delayed retries alone, and is then parked", async () => {
  const work = defineEndpoint("work").on(V1, () => {});
  const { bus, events, advance } = await start({ transport: memory(), endpoints: [work] });
  await bus.publish(V2, { cents: 1 });
  for (const delay of ["10s", "1m", "10m"]) await advance(delay);
  expect(events.retried.map(({ delay }) => delay)).toEqual([10_000, 60_000, 600_000]);
  expect(events.parked).toMatchObject([{ attempts: 4, error: { name: "UnknownVersionError" } }]);
  expect(events.handled).toEqual([]);
});

test.each([
  [undefined, { retried: 0, parked: 1, discarded: 0 }],
  ["retry", { retried: 1, parked: 1, discarded: 0 }],
  ["discard", { retried: 0, parked: 0, discarded: 1 }],
])("an unknown type with onUnknown %s", async (onUnknown, counts) => {
  const work = defineEndpoint("work", { onUnknown, retry: { immediate: 2, delayed: ["1s"] } }).on(
    V1,
    () => {},
  );
  const { bus, events, advance } = await start({ transport: memory(), endpoints: [work] });
  await bus.send("work", Job, { n: 1 });
  await advance("1s");
  expect(Object.fromEntries(Object.keys(counts).map((name) => [name, events[name].length]))).toEqual(counts);
});

test("a rolling deploy with a new version and a new type parks nothing, and spends no attempt", async () => {
  const shared = { transport: memory(), clock: new VirtualClock() };
  const endpoint = defineEndpoint("work", { onUnknown: "retry" });
  const old = await start({ ...shared, endpoints: [endpoint.on(V1, () => {})] });
  const fresh = await start({ ...shared, endpoints: [endpoint.on(V2, () => {}).on(Job, () => {})] });
  for (let n = 0; n < 100; n++)
    await Promise.all([fresh.bus.publish(V2, { cents: n }), fresh.bus.publish(Job, { n })]);
  await old.advance("30s");
  expect(old.events.retried.length).toBeGreaterThan(50);
  await old.bus.close();
  await fresh.advance("1m");
  expect([...old.events.parked, ...fresh.events.parked]).toEqual([]);
  expect(fresh.events.handled.map(({ attempt }) => attempt)).toEqual(Array(200).fill(1));
});
