import { defineEndpoint, memory, memoryStore } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { Deposited, nameOf, publishAll, Withdrawn } from "../../support/accounts.ts";
import { Done, gate, Job, quiet, start } from "../../support/setting.ts";

const range = (count) => Array.from({ length: count }, (_, n) => n);
const numbers = (items) => items.map(({ payload }) => payload.n);
const sorted = (values) => values.toSorted((a, b) => a - b);
const sendAll = (bus, values, options) =>
  Promise.all(values.map((n) => bus.send("work", Job, { n }, options)));

function work(handler = (_items, _ctx): unknown => undefined, { max = 10, wait = "1s", ...options } = {}) {
  const batches = [];
  const endpoint = defineEndpoint("work", options).onBatch(
    Job,
    (items, ctx) => (batches.push(numbers(items)), handler(items, ctx)),
    { max, wait },
  );
  return { batches, endpoint };
}

async function testBus(...endpoints) {
  const t = await createTestBus({ endpoints, on: { critical: () => {} } });
  onTestFinished(() => t.close());
  return t;
}

test("a batch runs when it is full, or when its first message has waited, whatever the prefetch", async () => {
  const { batches, endpoint } = work(undefined, { prefetch: 2 });
  const t = await testBus(endpoint);
  await sendAll(t.bus, range(13));
  await t.clock.advance(999);
  expect(batches).toEqual([range(10)]);
  await t.clock.advance(1);
  expect(batches).toEqual([range(10), [10, 11, 12]]);
  expect(t.handled(Job)).toEqual(range(13).map((n) => ({ n })));
});

test("a batch goes on filling while it waits for a slot", async () => {
  const first = gate();
  const { batches, endpoint } = work(() => first.opened, { concurrency: 1, wait: 0 });
  const { bus, advance } = await start({ transport: memory(), endpoints: [endpoint] });
  for (const n of range(4)) {
    await sendAll(bus, [n]);
    await advance(1);
  }
  first.open();
  await quiet();
  expect(batches).toEqual([[0], [1, 2, 3]]);
});

test("only bad messages spend attempts, and the sends of a failed batch are dropped", async () => {
  const attempts = [];
  const { endpoint } = work(
    (items, ctx) => {
      for (const { payload } of items) ctx.publish(Done, payload);
      if (items.length === 1 && items[0].payload.n === 13) attempts.push(items[0].attempt);
      if (numbers(items).some((n) => n % 25 === 13)) throw new Error("bad row");
    },
    { max: 100, retry: { immediate: 1, delayed: ["1m"] } },
  );
  const t = await testBus(endpoint);
  await sendAll(t.bus, range(100));
  await t.clock.advance("2m");

  expect(sorted(t.published(Done).map(({ n }) => n))).toEqual(range(100).filter((n) => n % 25 !== 13));
  expect(attempts).toEqual([1, 2, 3]);
  expect((await t.bus.failed("work").list()).map((each) => each.attempts)).toEqual([3, 3, 3, 3]);
});

test("an error that only large batches meet is reported, though every message succeeds", async () => {
  const t = await testBus(work((items) => expect(items.length).toBeLessThan(4)).endpoint);
  const sizes = [];
  t.bus.on("batchSplit", ({ size }) => sizes.push(size));
  await sendAll(t.bus, range(10));
  await t.idle();
  expect([sizes, t.handled(Job).length]).toEqual([[10, 5, 5], 10]);
});

test("a message that cannot be read is parked alone, and never reaches the handler", async () => {
  const { batches, endpoint } = work();
  const t = await testBus(endpoint);
  const Loose = { ...Job, schema: { "~standard": { validate: (value) => ({ value }) } } };
  await Promise.all([sendAll(t.bus, [1, 2]), t.bus.send("work", Loose, { n: "three" }), sendAll(t.bus, [4])]);
  await t.clock.advance("1s");
  expect(sorted(batches.flat())).toEqual([1, 2, 4]);
  expect(await t.bus.failed("work").list()).toMatchObject([{ error: { name: "SchemaViolationError" } }]);
});

test("items have their own identity, and the context only what all of them share", async () => {
  const seen = [];
  const endpoint = defineEndpoint("work")
    .use((ctx, next) => next({ size: ctx.payload.length }))
    .onBatch(Job, (items, ctx) => seen.push({ items, size: ctx.size, headers: ctx.headers }), { max: 2 });
  const t = await testBus(endpoint);
  await t.bus.send("work", Job, { n: 1 }, { id: "one", sendId: "s1", headers: { tenant: "a", app: "shop" } });
  await t.bus.send("work", Job, { n: 2 }, { id: "two", sendId: "s2", headers: { tenant: "b", app: "shop" } });
  await t.idle();
  expect(seen).toEqual([{ items: expect.any(Array), size: 2, headers: { app: "shop" } }]);
  expect(seen[0].items[1]).toEqual({
    payload: { n: 2 },
    id: "two",
    idempotencyKey: "work:job:s2",
    headers: { tenant: "b", app: "shop" },
    attempt: 1,
  });
});

test("a member whose ack is lost is not run again", async () => {
  const { batches, endpoint } = work(undefined, { max: 3 });
  const t = await testBus(endpoint);
  t.faults.loseNextAck();
  await sendAll(t.bus, range(3));
  await t.clock.advance("1m");
  expect(batches).toEqual([range(3)]);
});

test("with a store a batch is one transaction, which leaves out what has been committed", async () => {
  const transactions = new Set();
  const { batches, endpoint } = work((_, ctx) => transactions.add(ctx.tx), { transactional: memoryStore() });
  const t = await testBus(endpoint);
  await sendAll(t.bus, [1], { sendId: "one" });
  await t.clock.advance("1s");
  await t.faults.restart();
  await Promise.all([sendAll(t.bus, [0]), sendAll(t.bus, [1], { sendId: "one" }), sendAll(t.bus, [2])]);
  await t.clock.advance("1s");
  expect(batches).toEqual([[1], [0, 2]]);
  expect(transactions.size).toBe(2);
  expect(t.handled(Job)).toEqual([{ n: 1 }, { n: 0 }, { n: 2 }]);
});

test("a commit with no answer neither splits the batch nor repeats it", async () => {
  const { batches, endpoint } = work(undefined, { max: 3, transactional: memoryStore() });
  const t = await testBus(endpoint);
  t.faults.loseNextCommit();
  await sendAll(t.bus, range(3));
  await t.clock.advance("1m");
  expect(batches).toEqual([range(3)]);
  expect(t.bus.inFlight()).toEqual([]);
});

test("close runs a batch that is waiting for more, and pause gives it back", async () => {
  const { batches, endpoint } = work(undefined, { wait: "1m" });
  const transport = memory();
  const { bus } = await start({ transport, endpoints: [endpoint] });
  await sendAll(bus, range(3));
  await quiet();
  bus.endpoint("work").pause();
  await quiet();
  expect(transport.stats().queues).toMatchObject([{ ready: 3, unsettled: 0 }]);

  bus.endpoint("work").resume();
  await quiet();
  await bus.close();
  expect(batches).toEqual([range(3)]);
  expect(transport.stats().queues).toMatchObject([{ ready: 0, unsettled: 0 }]);
});

test("a batch whose send cannot go is parked whole, since its work is done", async () => {
  const { batches, endpoint } = work((_, ctx) => ctx.send("nobody", Done, { n: 0 }), { max: 3 });
  const t = await testBus(endpoint);
  await sendAll(t.bus, range(3));
  await t.idle();
  expect(batches).toEqual([range(3)]);
  expect(await t.bus.failed("work").list()).toHaveLength(3);
});

function ordered(handler = (_names): unknown => undefined, options = {}) {
  const runs = [];
  const run = async (names) => {
    await handler(names);
    runs.push(names.join(" "));
  };
  const endpoint = defineEndpoint("work", { ordered: true, ...options })
    .onBatch(Deposited, (items) => run(items.map(({ payload }) => nameOf(payload))), { max: 4, wait: "1s" })
    .on(Withdrawn, (payload) => run([nameOf(payload)]));
  return { runs, endpoint };
}

test("an ordered batch takes several of a key in order, and holds its keys", async () => {
  const first = gate();
  const { runs, endpoint } = ordered((names) => names[0] === "a1" && first.opened);
  const { bus, advance } = await start({ transport: memory(), endpoints: [endpoint] });
  await publishAll(bus, "a1 b1 a2 a3 a4 c1 b2");
  await advance("1s");
  expect(runs).toEqual(["c1"]);
  first.open();
  await advance("1s");
  expect(runs).toEqual(["c1", "a1 b1 a2 a3", "a4 b2"]);
});

test("another type of the same key ends the wait, and keeps its place", async () => {
  const { runs, endpoint } = ordered();
  const { bus, advance } = await start({ transport: memory(), endpoints: [endpoint] });
  await Promise.all([publishAll(bus, "a1 a2"), publishAll(bus, "a3", Withdrawn), publishAll(bus, "a4")]);
  await quiet();
  expect(runs).toEqual(["a1 a2", "a3"]);
  await advance("1s");
  expect(runs).toEqual(["a1 a2", "a3", "a4"]);
});

test("splitting an ordered batch lets nothing overtake its bad message", async () => {
  let isBroken = true;
  const { runs, endpoint } = ordered(
    (names) => {
      if (isBroken && names.includes("a2")) throw new Error("bad row");
    },
    { retry: { delayed: ["1m"] } },
  );
  const { bus, advance } = await start({ transport: memory(), endpoints: [endpoint] });
  const applied = (account) =>
    runs
      .join(" ")
      .split(" ")
      .filter((name) => name[0] === account);
  await publishAll(bus, "a1 a2 a3 b1 a4 b2");
  await advance("30s");
  expect([applied("a"), applied("b")]).toEqual([["a1"], ["b1", "b2"]]);
  isBroken = false;
  await advance("1m");
  expect(applied("a")).toEqual(["a1", "a2", "a3", "a4"]);
});

test.each([{ max: 0 }, { max: 1.5 }, { wait: "soon" }, { wait: "1h" }, { size: 5 }])(
  "refuses the options %j",
  (options) => {
    expect(() => defineEndpoint("work").onBatch(Job, () => {}, options)).toThrow(Object.keys(options)[0]);
  },
);
