import { defineMessage, inspectHolds } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { change, publishAll } from "../../support/accounts.ts";
import { ledger } from "../../support/ledger.ts";

const keyed = { key: (m) => m.account, topic: "accounts" };
const many = (key, from, to) => Array.from({ length: to - from + 1 }, (_, n) => key + (from + n)).join(" ");

async function listed(store) {
  const entries = [];
  for await (const entry of inspectHolds(store).browse()) entries.push(entry);
  return entries;
}

test.each([
  ["rabbitmq", false],
  ["azure-servicebus", false],
  ["rabbitmq", true],
])("like %s, batched %s: 1 is parked, 2 and 3 follow, and a replay applies 1, 2, 3", async (like, batch) => {
  const { t, store, broken, of, health } = await ledger({ broken: ["a1"], like, batch });
  await publishAll(t.bus, "a1 a2 b1 a3 b2");
  await t.clock.advance("1s");
  expect([of("a"), of("b")]).toEqual(["", "b1 b2"]);
  expect(await t.bus.failed("ledger").list()).toHaveLength(1);
  expect(t.bus.inFlight()).toEqual([]);
  expect(health()).toMatchObject({ ok: false, state: "stuck", heldKeys: [{ key: "a", waiting: 2 }] });
  expect(health().reason).toMatch(/"a".*broken/);
  expect(await listed(store)).toMatchObject([{ endpoint: "ledger", key: "a", state: "parked", waiting: 2 }]);

  await t.bus.failed("ledger").replay();
  await t.clock.advance("1s");
  expect(of("a")).toBe("");

  broken.clear();
  await t.bus.failed("ledger").replay();
  await t.clock.advance("1s");
  expect(of("a")).toBe("a1 a2 a3");
  expect(t.bus.health().ok).toBe(true);
  expect(await listed(store)).toEqual([]);
});

test("a process that has never seen the hold finds it in its transaction", async () => {
  const { t, broken, of, health } = await ledger({ broken: ["a1"], batch: true });
  await publishAll(t.bus, "a1");
  await t.clock.advance("1s");
  await t.faults.restart();
  expect(health().ok).toBe(false);
  await publishAll(t.bus, "a2 b1 a3");
  await t.clock.advance("1s");
  expect([of("a"), of("b")]).toEqual(["", "b1"]);
  broken.clear();
  await t.faults.restart();
  await t.bus.failed("ledger").replay();
  await t.clock.advance("1s");
  expect(of("a")).toBe("a1 a2 a3");
});

test("the waiting messages run while new ones keep coming, and then the hold ends", async () => {
  let next = 151;
  const during = (_, t) => next <= 400 && publishAll(t.bus, `a${next++}`);
  const { t, store, broken, of } = await ledger({
    broken: ["a1"],
    during: (...call) => !broken.size && during(...call),
  });
  await publishAll(t.bus, many("a", 1, 150));
  await t.idle();
  broken.clear();
  await t.bus.failed("ledger").replay();
  await t.idle();
  expect(of("a")).toBe(many("a", 1, 400));
  expect(await listed(store)).toEqual([]);
});

test("one that fails after waiting holds the key in its turn", async () => {
  const { t, broken, of, health } = await ledger({ broken: ["a1", "a3"], retry: { delayed: ["1s"] } });
  await publishAll(t.bus, "a1 a2 a3 a4");
  await t.clock.advance("1s");
  broken.delete("a1");
  await t.bus.failed("ledger").replay();
  await t.clock.advance("1s");
  expect(of("a")).toBe("a1 a2");
  expect(health().heldKeys).toMatchObject([{ waiting: 1 }]);
  broken.clear();
  await t.bus.failed("ledger").replay();
  await t.idle();
  expect(of("a")).toBe("a1 a2 a3 a4");
});

test.each([
  ["discarded", ({ t }) => t.bus.failed("ledger").discard({ all: true }), 0],
  ["skipped", async ({ t }) => expect(await t.bus.endpoint("ledger").skip("a")).toBe(true), 1],
  [
    "skipped with no bus",
    async ({ store }) => expect(await inspectHolds(store).skip("ledger", "a")).toBe(true),
    1,
  ],
])("the key moves on when its message is %s", async (_, act, left) => {
  const setting = await ledger({ broken: ["a1"] });
  const { t, of } = setting;
  await publishAll(t.bus, "a1 a2 a3");
  await t.idle();
  await act(setting);
  await t.clock.advance("1h");
  expect(of("a")).toBe("a2 a3");
  expect(await t.bus.failed("ledger").list()).toHaveLength(left);
  expect(await t.bus.endpoint("ledger").skip("a")).toBe(false);
});

test.each([
  ["has a newer version", defineMessage("deposited", change, { ...keyed, version: 2 }), 1],
  [
    "fails its schema",
    defineMessage("deposited", z.object({ account: z.string(), n: z.string() }), keyed),
    "one",
  ],
])("a message that %s holds its key, and a second one waits unparked", async (_, type, n) => {
  const { t, of } = await ledger();
  await t.bus.publish(type, { account: "a", n });
  await t.idle();
  await t.faults.restart();
  await t.bus.publish(type, { account: "a", n });
  await publishAll(t.bus, "a3");
  for (let round = 0; round < 2; round++) {
    await t.idle();
    expect(of("a")).toBe("");
    expect(await t.bus.failed("ledger").discard({ all: true })).toBe(1);
  }
  await t.idle();
  expect(of("a")).toBe("a3");
});

test("with afterFailure continue, the key moves on", async () => {
  const { t, of, health } = await ledger({ broken: ["a1"], ordered: { afterFailure: "continue" } });
  await publishAll(t.bus, "a1 a2");
  await t.idle();
  expect(of("a")).toBe("a2");
  expect(health().ok).toBe(true);
});

test("at the bound nothing is dropped, and the replay still gets through", async () => {
  const { t, broken, of, health } = await ledger({ broken: ["a1"], ordered: { maxWaiting: 2 } });
  await publishAll(t.bus, many("a", 1, 6));
  await t.clock.advance("5s");
  expect(health()).toMatchObject({
    ok: false,
    reason: expect.stringContaining("maxWaiting"),
    heldKeys: [{ waiting: 2 }],
  });
  expect(t.bus.inFlight()).toHaveLength(3);
  broken.clear();
  await t.bus.failed("ledger").replay();
  await t.clock.advance("5s");
  expect(of("a")).toBe(many("a", 1, 6));
  expect(health().ok).toBe(true);
});

test("a waiting message that crashes its process is parked, and holds the key", async () => {
  const during = (name, t) => name === "a3" && t.faults.restart();
  const { t, broken, of } = await ledger({ broken: ["a1"], maxDeliveries: 4, during });
  await publishAll(t.bus, "a1 a2 a3 a4");
  await t.idle();
  broken.clear();
  await t.bus.failed("ledger").replay();
  await t.idle();
  expect(of("a")).toBe("a1 a2");
  expect(await t.bus.failed("ledger").list()).toMatchObject([{ error: { name: "TooManyDeliveriesError" } }]);
});

test.each(["loseNextAck", "loseNextCommit", "disconnect", "restart"])(
  "%s at any step leaves the order whole",
  async (fault) => {
    for (const at of ["a1", "a2", "a3"]) {
      let isArmed = false;
      const during = (name, t) => name === at && isArmed && ((isArmed = false), t.faults[fault]());
      const { t, broken, of } = await ledger({ broken: ["a1"], during, like: "rabbitmq" });
      await publishAll(t.bus, "a1 a2 a3");
      await t.idle();
      broken.clear();
      isArmed = true;
      await t.bus.failed("ledger").replay();
      await publishAll(t.bus, "a4");
      await t.clock.advance("1m");
      expect(of("a")).toBe("a1 a2 a3 a4");
      expect(t.bus.health().ok).toBe(true);
    }
  },
);
