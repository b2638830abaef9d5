import { defineEndpoint, defineMessage, inspectHolds, memoryStore } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { mailBus, peak, upTo } from "../../support/mail.ts";

const entry = z.object({ n: z.number(), tenant: z.string(), account: z.string() });
const Entry = defineMessage("entry", entry, { key: ({ account }) => account });

/** Each tenant may start one batch of ten a second, and the prefetch holds two. */
async function ledger({ during, ...options } = {}) {
  const store = memoryStore();
  const batches = [];
  const rateLimit = { max: 1, per: "1s", by: ({ payload }) => payload.tenant };
  const settings = { ordered: true, transactional: store, prefetch: 20, retry: {}, rateLimit, ...options };
  const handle = (items, ctx) => {
    const entries = items.map(({ payload }) => payload);
    ctx.tx.onCommit(() => batches.push({ entries, at: ctx.now().getTime() }));
    return during?.(
      entries.map(({ n }) => n),
      ctx,
    );
  };
  const setting = await mailBus(
    defineEndpoint("mail", settings).onBatch(Entry, handle, { max: 10, wait: 10 }),
  );
  const send = async (numbers, tenant = "loud", accounts = 1) => {
    const one = (n) => setting.t.bus.send("mail", Entry, { n, tenant, account: tenant + (n % accounts) });
    await Promise.all(numbers.map(one));
    await setting.t.clock.advance(50);
  };
  const of = (tenant) => batches.filter(({ entries }) => entries[0].tenant === tenant);
  const applied = (tenant = "loud") => of(tenant).flatMap(({ entries }) => entries.map(({ n }) => n));
  return { ...setting, store, send, of, applied };
}

test.each([1, 4, 60])(
  "a backlog on %i keys holds up no other, and runs in order and in batches",
  async (keys) => {
    const { t, store, send, of, applied, health } = await ledger();
    await send(upTo(60), "loud", keys);
    await send([0], "quiet");
    expect([applied().length, applied("quiet"), health().ok]).toEqual([10, [0], true]);

    await t.clock.advance("8s");
    const byKey = (numbers) => numbers.toSorted((a, b) => (a % keys) - (b % keys));
    expect(byKey(applied())).toEqual(byKey(upTo(60)));
    expect(
      peak(
        of("loud").map(({ at }) => at),
        1_000,
      ),
    ).toBe(1);
    for await (const hold of inspectHolds(store).browse()) expect.unreachable(`${hold.key} is still held`);
  },
);

test.each([true, false])("messages that come one by one share turns, with ordered: %s", async (ordered) => {
  const { t, send, of, applied } = await ledger({ ordered });
  for (const n of upTo(41)) await send([n], "loud", 100);
  await t.clock.advance("5s");
  expect(applied().toSorted((a, b) => a - b)).toEqual(upTo(41));
  expect(of("loud").length).toBeLessThan(8);
});

test("a bad message in a batch from the store holds its key, and its replay frees the rest", async () => {
  const broken = new Set([14]);
  const { t, send, applied, events } = await ledger({
    during(numbers) {
      if (numbers.some((n) => broken.has(n))) throw new Error("broken");
    },
  });
  await send(upTo(30));
  await t.clock.advance("20s");
  expect([applied(), events.parked.length]).toEqual([upTo(14), 1]);

  broken.clear();
  await t.bus.failed("mail").replay({ all: true });
  await t.clock.advance("5s");
  expect(applied()).toEqual(upTo(30));
});

test("a message that keeps crashing its batch from the store is the only one stopped", async () => {
  const { t, send, applied, events } = await ledger({
    ordered: { afterFailure: "continue" },
    maxDeliveries: 5,
    during: (numbers) => (numbers.includes(13) ? t.faults.restart() : undefined),
  });
  await send(upTo(25));
  await t.clock.advance("2m");
  expect(applied()).toEqual(upTo(25).filter((n) => n !== 13));
  expect(events.parked.map(({ error }) => error.name)).toEqual(["TooManyDeliveriesError"]);
});

test.each([
  ["the broker", 0],
  ["the store", 10],
])("a batch from %s that is deferred is undone, and keeps its place", async (_, first) => {
  let deferrals = 0;
  const { t, send, applied, events } = await ledger({
    prefetch: 40,
    during(numbers, ctx) {
      if (numbers.includes(first + 5) && deferrals++ < 2) ctx.defer("1m");
    },
  });
  await send(upTo(30));
  await t.clock.advance("90s");
  await send([100], "quiet");
  expect([applied(), applied("quiet")]).toEqual([upTo(first), [100]]);

  await t.clock.advance("40s");
  expect([applied(), events.deferred.length, events.retried]).toEqual([upTo(30), 20, []]);
});

test("health says so when a deferred batch's key has filled the prefetch", async () => {
  const { send, health } = await ledger({ during: (_, ctx) => ctx.defer("1h") });
  await send(upTo(30));
  expect(health()).toMatchObject({ state: "stuck", reason: expect.stringMatching(/the prefetch is full/) });
});

test("small batches that wait for one limit share a start, unless a failure has parted them", async () => {
  const { t, send, of, applied, events } = await ledger({
    ordered: { maxWaiting: 1 },
    during(numbers) {
      if (numbers.includes(11)) throw new Error("broken");
    },
  });
  for (const numbers of [[0], [1], [2, 3], [4, 5], [6, 7]]) await send(numbers, "loud", 100);
  await t.clock.advance("3s");
  expect(
    of("loud")
      .map(({ entries }) => entries.length)
      .sort((a, b) => a - b),
  ).toEqual([1, 1, 6]);

  await send([8, 9, 10, 11, 12, 13, 14, 15], "loud", 100);
  await t.clock.advance("20s");
  expect([applied().length, events.parked.length]).toEqual([15, 1]);
});
