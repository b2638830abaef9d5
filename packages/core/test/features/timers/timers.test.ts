import { defineEndpoint, defineMessage, memoryStore } from "@ackord/core";
import { createTestBus, exploreFaults } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const Reminder = defineMessage("reminder", z.string());
const Go = defineMessage("go", z.null());

async function start(handler: (ctx) => unknown = () => {}, middleware = (_, next) => next()) {
  const store = memoryStore();
  const seen = [];
  const mail = defineEndpoint("mail", { transactional: store, retry: { immediate: 0, delayed: [] } })
    .on(Reminder, (text, ctx) => seen.push(`${text} ${ctx.now().toISOString().slice(0, 16)}`))
    .on(Go, (_, ctx) => handler(ctx))
    .use(middleware);
  const t = await createTestBus({ endpoints: [mail], outbox: store, logger: false });
  onTestFinished(() => t.close());
  const set = (text, options) =>
    t.bus.transaction((_, outbox) => outbox.send("mail", Reminder, text, options));
  const cancel = (name) => t.bus.transaction((_, outbox) => outbox.cancel(name));
  const go = () => t.bus.send("mail", Go, null).then(() => t.idle());
  return { t, seen, set, cancel, go };
}

test("a timer waits in the store for longer than a broker would, through a restart", async () => {
  const { t, seen, set } = await start();
  await set("renew", { at: new Date("2033-02-01T09:00Z"), timer: "renew" });
  await set("past", { at: new Date("1950-01-01"), timer: "past" });
  await set("hour", { delay: "1h", timer: "hour" });
  await t.clock.advance("1h");
  expect(t.sent(Reminder)).toEqual(["past", "hour"]);
  await t.faults.restart();
  await t.clock.advance("1500d");
  expect(seen).toEqual(["past 2030-01-01T00:00", "hour 2030-01-01T01:00", "renew 2033-02-01T09:00"]);
});

test("replacing and cancelling say whether they were in time", async () => {
  const { t, seen, set, cancel } = await start();
  expect(await set("first", { delay: "1h", timer: "a" })).toMatchObject({ replaced: false });
  expect(await set("second", { delay: "2h", timer: "a" })).toMatchObject({ replaced: true });
  await set("cancelled", { delay: "1h", timer: "b" });
  expect(await cancel("b")).toBe(true);
  await t.clock.advance("1d");
  expect([seen, await cancel("a")]).toEqual([["second 2030-01-01T02:00"], false]);
});

test("a rollback takes back both a timer and a cancellation", async () => {
  const { t, seen, set } = await start();
  await set("kept", { delay: "1h", timer: "a" });
  const failing = t.bus.transaction(async (_, outbox) => {
    await outbox.cancel("a");
    await outbox.publish(Reminder, "undone", { delay: "1h", timer: "b" });
    throw new Error("no");
  });
  await expect(failing).rejects.toThrow("no");
  await t.clock.advance("1d");
  expect(seen).toEqual(["kept 2030-01-01T01:00"]);
});

test("a handler's calls count in the order in which it made them, awaited or not", async () => {
  const answers = [];
  const { t, seen, set, go } = await start(async (ctx) => {
    ctx.send("mail", Reminder, "set, then cancelled", { delay: "1h", timer: "a" });
    answers.push(await ctx.cancel("a"), await ctx.cancel("b"), await ctx.cancel("none"));
    ctx.publish(Reminder, "replaced", { delay: "1h", timer: "b" });
    ctx.publish(Reminder, "cancelled, then set", { delay: "2h", timer: "b" });
    void ctx.cancel("c");
  });
  for (const timer of ["a", "b", "c"]) await set("old", { delay: "1h", timer });
  await go();
  await t.clock.advance("1d");
  expect([answers, seen]).toEqual([[true, true, false], ["cancelled, then set 2030-01-01T02:00"]]);
});

test("what a failed handler did to timers is undone, though middleware swallows its error", async () => {
  const { t, seen, set, go } = await start(
    async (ctx) => {
      await Promise.all([ctx.cancel("stored"), ctx.cancel("held")]);
      ctx.publish(Reminder, "undone", { timer: "stored" });
      throw new Error("no");
    },
    (ctx, next) => {
      if (ctx.type === "go") ctx.publish(Reminder, "held", { delay: "2h", timer: "held" });
      return next().catch(() => {});
    },
  );
  await set("stored", { delay: "1h", timer: "stored" });
  await go();
  await t.clock.advance("1d");
  expect(seen).toEqual(["stored 2030-01-01T01:00", "held 2030-01-01T02:00"]);
});

test.each([
  [{ timer: "" }, /timer: Too small/],
  [{ timer: "a\0" }, /timer: must be well-formed/],
  [{ timer: "ackord.saga x" }, /timer: must not start with "ackord."/],
  [{ timer: "a", at: new Date(8e15) }, /at: must be before the year 10000/],
  [{ timer: "a", at: new Date(), delay: 1 }, /either at or delay/],
  [{ delay: "366d" }, /delay: must be at most 365 days. For longer, give the message a timer name/],
])("%o is refused", async (options, reason) => {
  const { set } = await start();
  await expect(set("x", options)).rejects.toMatchObject({
    outcome: "not-sent",
    message: expect.stringMatching(reason),
  });
});

test("a timer takes effect once, whatever fault strikes around its firing", async () => {
  const store = memoryStore();
  let effects;
  const mail = defineEndpoint("mail", { transactional: store }).on(Reminder, (text, ctx) =>
    ctx.tx.onCommit(() => effects.push(text)),
  );
  const timelines = [];
  await exploreFaults({
    outbox: store,
    combinations: 5,
    endpoints: () => ((effects = []), [mail]),
    async run(t) {
      await t.bus.transaction((_, outbox) => outbox.publish(Reminder, "once", { delay: "1h", timer: "a" }));
      await t.clock.advance("2h");
    },
    check(t) {
      timelines.push(t.timeline());
      expect(effects).toEqual(["once"]);
    },
  });
  // Only the firing offers a restart before the message is published.
  expect(timelines.some((each) => /^[^\n]*FAULT restart/.test(each))).toBe(true);
});
