import { defineEndpoint, defineMessage, defineRequest } from "@ackord/core";
import { createTestBus, exploreFaults } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const change = z.object({ account: z.string(), n: z.number() });
const key = (m) => m.account;
const Changed = defineMessage("set", change, { key, topic: "accounts" });

/** The last value wins, so it survives every repeat, and needs only order. */
function lastValueWins(options) {
  let value;
  return {
    endpoints: () => [defineEndpoint("balances", options).on(Changed, ({ n }) => void (value = n))],
    run: async (t) => {
      for (const n of [1, 2, 3]) await t.bus.publish(Changed, { account: "a", n });
    },
    check: () => expect(value).toBe(3),
  };
}

test("finds a handler that needs order and lacks it", async () => {
  const error = await exploreFaults(lastValueWins({ concurrency: 1 })).catch((thrown) => thrown);
  expect(error.message).toContain("delayNextDelivery before balances receives set#1");
});

test("passes it once it is ordered", async () => {
  const summary = await exploreFaults({ ...lastValueWins({ ordered: true }), combinations: 30 });
  expect(summary).toMatchObject({ combinations: 30, missed: 0 });
});

async function orderOf(Other, act) {
  const seen = [];
  const note = ({ account, n }) => seen.push(`${account}${n}`);
  const endpoint = defineEndpoint("balances", { ordered: true }).on(Changed, note).on(Other, note);
  const t = await createTestBus({ endpoints: [endpoint], on: { critical: () => {} } });
  onTestFinished(() => t.close());
  await act(t);
  await t.idle();
  return seen;
}

test.each([
  ["accounts", ["a1", "a2", "a3"]],
  ["another", ["a2", "a1", "a3"]],
])("with a second type in the topic %s, the order is %j", async (topic, expected) => {
  const Other = defineMessage("other", change, { key, topic });
  const seen = await orderOf(Other, async (t) => {
    for (const [n, type] of [Changed, Other, Changed].entries())
      await t.bus.publish(type, { account: "a", n: n + 1 });
  });
  expect(seen).toEqual(expected);
});

test("other keys and sends overtake a delayed publish, and its own key's publishes do not", async () => {
  const seen = await orderOf(defineMessage("other", change, { key, topic: "accounts" }), async (t) => {
    t.faults.delayNextDelivery();
    await t.bus.publish(Changed, { account: "a", n: 1 });
    await t.bus.publish(Changed, { account: "a", n: 2 });
    await t.bus.publish(Changed, { account: "b", n: 1 });
    await t.bus.send("balances", Changed, { account: "a", n: 3 });
  });
  expect(seen).toEqual(["b1", "a3", "a1", "a2"]);
});

test("a request from a test, and one from a handler, are answered under every fault", async () => {
  const Double = defineRequest("double", z.number(), z.number());
  const Quadruple = defineRequest("quadruple", z.number(), z.number());
  const summary = await exploreFaults({
    endpoints: (t) => [
      defineEndpoint("doubler").answer(Double, (n) => n * 2),
      defineEndpoint("front").answer(Quadruple, async (n) => 2 * (await t.bus.request("doubler", Double, n))),
    ],
    run: (t) => t.bus.request("front", Quadruple, 3),
    check: (_, reply) => expect(reply).toBe(12),
    combinations: 20,
  });
  expect(summary.singleFaults).toBeGreaterThan(30);
});
