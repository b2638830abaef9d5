import { defineMessage, defineSaga, inspectSagas, inspectTimers, memoryStore } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const Start = defineMessage("start", z.object({ key: z.string(), days: z.number() }));
const Renew = defineMessage("renew", z.string());
const Warn = defineMessage("warn", z.string());

async function all(entries) {
  const found = [];
  for await (const entry of entries) found.push(entry);
  return found;
}

async function start() {
  const store = memoryStore();
  const scene = { seen: [], isBroken: false };
  const saga = defineSaga("plan", {
    store,
    state: z.object({ seats: z.number() }),
    initial: () => ({ seats: 1 }),
    onError: () => "discard",
  })
    .startedBy(
      Start,
      ({ key }) => key,
      ({ days }, ctx) => {
        if (days === 0) return ctx.complete();
        ctx.timeout(Renew, `after ${days}`, new Date(ctx.now().getTime() + days * 86_400_000));
        if (days === 9) ctx.timeout(Warn, "x".repeat(20_000), "8d");
      },
    )
    .onTimeout(Renew, (text, ctx) => {
      if (scene.isBroken) throw new Error("broken");
      scene.seen.push(`${text} on ${ctx.now().toISOString().slice(0, 10)}`);
    })
    .onTimeout(Warn, (text) => scene.seen.push(text));
  const t = await createTestBus({ endpoints: [saga], logger: false });
  onTestFinished(() => t.close());
  const step = (days) => t.bus.publish(Start, { key: "k", days }).then(() => t.idle());
  const timers = () => all(inspectTimers(store, { clock: t.clock }).browse());
  return Object.assign(scene, {
    t,
    saga,
    step,
    timers,
    plan: t.bus.saga(saga),
    sagas: inspectSagas(store, { clock: t.clock }),
  });
}

test("a timeout that is set again and again is one timer, and may be over a year away", async () => {
  const { t, seen, step, timers } = await start();
  for (let days = 340; days <= 366; days++) await step(days);
  expect(await timers()).toMatchObject([{ name: "ackord.saga plan renew k", due: new Date("2031-01-02") }]);
  expect(t.sent(Renew)).toEqual([]);
  await t.clock.advance("800d");
  expect([seen, t.sent(Renew).length, await timers()]).toEqual([["after 366 on 2031-01-02"], 1, []]);
});

test.each([
  ["a step", ({ step }) => step(0), true],
  ["an operator", ({ plan }) => plan.complete("k"), true],
  ["a deletion", ({ plan }) => plan.delete("k"), undefined],
])("an instance that %s ends leaves no timer", async (_, end, completed) => {
  const scene = await start();
  await scene.step(9);
  await end(scene);
  expect([await scene.timers(), (await scene.plan.get("k"))?.completed]).toEqual([[], completed]);
});

test("a timeout whose message was lost is found, and fired with its payload", async () => {
  const scene = await start();
  const { t, seen, step, plan, sagas } = scene;
  await step(1);
  expect(await all(sagas.browse({ overdue: true }))).toEqual([]);
  scene.isBroken = true;
  await t.clock.advance("3d");
  scene.isBroken = false;
  expect(await all(sagas.browse({ overdue: true }))).toMatchObject([{ key: "k" }]);
  await sagas.repair("plan").fire("k");
  await t.idle();
  expect([seen, await all(plan.browse({ overdue: true }))]).toEqual([["after 1 on 2030-01-04"], []]);
});

test("a timeout that is fired early does not run again at its time", async () => {
  const { t, seen, step, plan } = await start();
  await step(9);
  await expect(plan.fire("k")).rejects.toThrow('Say which timeout to fire: "renew", "warn"');
  await expect(plan.fire("k", { type: "other" })).rejects.toThrow('The timeout "other" is not set');
  await expect(plan.fire("k", { type: Warn })).rejects.toThrow('has not kept the payload of "warn"');
  await expect(plan.fire("k", { type: Warn, payload: 7 })).rejects.toThrow('Invalid payload for "warn"');
  await plan.fire("k", { type: Warn, payload: "by hand" });
  await plan.fire("k", { type: "renew" });
  await t.clock.advance("30d");
  expect(seen).toEqual(["by hand", "after 9 on 2030-01-01"]);
});

test("a state is checked when the saga is given, and a dry run changes nothing", async () => {
  const { t, seen, step, plan, sagas, timers } = await start();
  await step(5);
  await expect(plan.set("k", { seats: "two" })).rejects.toMatchObject({
    code: "invalid-configuration",
    message: expect.stringMatching(/does not fit its schema \(seats/),
  });
  const dryRun = { dryRun: true };
  expect(await plan.set("k", { seats: 2 }, dryRun)).toMatchObject({
    before: { state: { seats: 1 } },
    after: { state: { seats: 2 } },
  });
  expect(await plan.complete("k", dryRun)).toMatchObject({ after: { completed: true, timeouts: [] } });
  expect(await plan.delete("k", dryRun)).toMatchObject({ after: undefined });
  await plan.fire("k", dryRun);
  await t.idle();
  expect([seen, await plan.get("k"), (await timers()).length]).toEqual([
    [],
    { state: { seats: 1 }, completed: false },
    1,
  ]);
  await sagas.repair("plan").set("k", { seats: 3 });
  expect([await plan.get("k"), await plan.delete("none")]).toEqual([
    { state: { seats: 3 }, completed: false },
    undefined,
  ]);
});
