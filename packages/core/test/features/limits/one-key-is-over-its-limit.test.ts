import { defineEndpoint, memoryStore } from "@ackord/core";
import { expect, test } from "vitest";
import { Ledgers } from "../../../src/features/limits/ledgers.ts";
import { Mail, mailBus, peak } from "../../support/mail.ts";

async function tenants(rateLimit, options) {
  const starts = { a: [], b: [], c: [] };
  const endpoint = defineEndpoint("mail", { rateLimit }).on(Mail, ({ tenant }, ctx) => {
    starts[tenant].push(ctx.now().getTime());
    expect(ctx.attempt).toBe(1);
  });
  const setting = await mailBus(endpoint, options);
  const mostDeliveries = () => {
    const counts = {};
    for (const { id } of setting.events.received) counts[id] = (counts[id] ?? 0) + 1;
    return Math.max(...Object.values(counts));
  };
  return { ...setting, starts, mostDeliveries };
}

test.each([
  ["a header", { by: ({ headers }) => headers.tenant }],
  ["the payload, in a store", { by: ({ payload }) => payload.tenant, store: memoryStore() }],
])("by %s, it holds up no other, and its messages come back once, each at its turn", async (_, limit) => {
  const { t, send, starts, mostDeliveries } = await tenants(
    { max: 10, per: "1s", ...limit },
    { like: "azure-servicebus" },
  );
  await send(150, "a");
  await send(1, "b");
  expect([starts.a.length, starts.b.length]).toEqual([10, 1]);
  await t.clock.advance("5s");
  await send(10, "a");
  await t.clock.advance("10s");
  expect([starts.a.length, peak(starts.a, 1_000), mostDeliveries()]).toEqual([160, 10, 2]);
});

test("a backlog takes no slot while the store books its turns", async () => {
  const store = memoryStore();
  const booked = [];
  const slowStore = {
    createDriver(context) {
      const driver = store.createDriver(context);
      const exchange = async (terms, requests) => {
        booked.push(requests.reduce((sum, { book }) => sum + book, 0));
        await new Promise((resolve) => setImmediate(resolve));
        return driver.limits.exchange(terms, requests);
      };
      return { ...driver, limits: { exchange } };
    },
  };
  const rateLimit = { max: 1, per: "1m", store: slowStore, by: ({ headers }) => headers.tenant };
  const { t, send } = await mailBus(
    defineEndpoint("mail", { rateLimit, concurrency: 1, prefetch: 50 }).on(Mail, () => {}),
  );
  await send(100, "a");
  await send(1, "b");
  await t.clock.advance(200);
  expect(t.handled(Mail).map(({ tenant }) => tenant)).toEqual(["a", "b"]);
  expect(booked.reduce((sum, count) => sum + count)).toBe(99);
  expect(Math.max(...booked)).toBeGreaterThan(10);
});

test("with a limit for all as well, both hold", async () => {
  const store = memoryStore();
  const { t, send, starts, mostDeliveries } = await tenants([
    { max: 15, per: "1s", store },
    { max: 10, per: "1s", store, by: ({ headers }) => headers.tenant },
  ]);
  for (const tenant of ["a", "b", "c"]) await send(50, tenant);
  await t.clock.advance("15s");
  const all = Object.values(starts).flat();
  expect([all.length, peak(all, 1_000), peak(starts.a, 1_000)]).toEqual([150, 15, 10]);
  expect(mostDeliveries()).toBeLessThanOrEqual(3);
});

test("turns that have all passed during downtime are given anew", async () => {
  const { t, send, starts, mostDeliveries } = await tenants({
    max: 5,
    per: "1s",
    by: ({ headers }) => headers.tenant,
  });
  await send(100, "a");
  t.bus.endpoint("mail").pause();
  await t.clock.advance("1m");
  await send(1, "b");
  t.bus.endpoint("mail").resume();
  await t.idle();
  expect(starts.b).toHaveLength(1);
  await t.clock.advance("25s");
  expect([starts.a.length, peak(starts.a, 1_000), mostDeliveries()]).toEqual([100, 5, 3]);
});

test("it does not hold up the other keys of its batch", async () => {
  const batches = [];
  const rateLimit = { max: 1, per: "1m", by: ({ headers }) => headers.tenant };
  const { t, send } = await mailBus(
    defineEndpoint("mail", { rateLimit }).onBatch(Mail, (items) =>
      batches.push(items.map(({ payload }) => payload.tenant + payload.n).join()),
    ),
  );
  await send(1, "a");
  await t.clock.advance("1s");
  await send(2, "a");
  await send(2, "b");
  await t.clock.advance("1s");
  expect(batches).toEqual(["a0", "b0,b1"]);
  await t.clock.advance("1m");
  expect(batches).toEqual(["a0", "b0,b1", "a0,a1"]);
});

test.each([
  [() => ({}), /must return a string or a number/],
  [async () => "a", /must be synchronous/],
  [({ payload }) => payload.user.id, /rateLimit.by failed: Cannot read/],
])("a message for which %s gives no key is parked with the cause", async (by, problem) => {
  const { send, events } = await tenants({ max: 1, per: "1s", by });
  await send(1);
  expect(events.parked.map(({ error }) => error.message)).toEqual([expect.stringMatching(problem)]);
});

test("keys in memory are bounded, and none is forgotten while it counts", () => {
  const ledgers = new Ledgers(2);
  const terms = { max: 1, per: 1_000, lease: 0, grain: 5 };
  const ask = (names, holder, now) =>
    ledgers
      .exchange(
        terms,
        names.map((name) => ({ name, holder, spent: [], hold: 1, book: 0 })),
        now,
      )
      .map(({ held }) => held);
  expect(ask(["a", "b", "c"], "one", 0)).toEqual([1, 1, 0]);
  expect(ask(["a", "c"], "two", 999)).toEqual([0, 0]);
  expect(ask(["c", "d"], "two", 1_000)).toEqual([1, 1]);
});
