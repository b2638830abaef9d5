import { defineEndpoint, defineMessage } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";

const Reminder = defineMessage("reminder", z.string());
const Signup = defineMessage("signup", z.string());

test("a message arrives at its time, and a time that has passed means now", async () => {
  const seen = [];
  const mail = defineEndpoint("mail").on(Reminder, (name, ctx) => seen.push([name, ctx.now().toISOString()]));
  await using t = await createTestBus({ endpoints: [mail] });
  await t.bus.send("mail", Reminder, "later", { at: new Date("2030-03-01T09:00Z") });
  await t.bus.publish(Reminder, "past", { at: new Date("1960-01-01") });
  await t.clock.advance("90d");
  expect(seen).toEqual([
    ["past", "2030-01-01T00:00:00.000Z"],
    ["later", "2030-03-01T09:00:00.000Z"],
  ]);
});

test.each([
  [{ at: new Date("nonsense") }, /at: must be a valid Date/],
  [{ at: "2030-03-01" }, /at: must be a valid Date/],
  [{ at: new Date("2030-03-01"), delay: 0 }, /either at or delay/],
  [{ at: new Date("2031-01-02") }, /at most 365 days away. For longer, give the message a timer name/],
  [{ timer: "remind" }, /timer: needs a transaction/],
])("%o is refused", async (options, reason) => {
  await using t = await createTestBus();
  await expect(t.bus.publish(Reminder, "ann", options)).rejects.toMatchObject({
    outcome: "not-sent",
    message: expect.stringMatching(reason),
  });
});

test("a handler that runs again later gives its send for the same time the same id", async () => {
  const ids = [];
  const signups = defineEndpoint("signups").on(Signup, async (name, ctx) => {
    await t.clock.sleep("1s");
    ctx.publish(Reminder, name, { at: new Date("2030-02-01") });
  });
  await using t = await createTestBus({ endpoints: [signups] });
  t.bus.on("published", ({ type, sendId }) => type === "reminder" && ids.push(sendId));
  for (let run = 0; run < 2; run++) {
    await t.bus.publish(Signup, "ann", { sendId: "once" });
    await t.clock.advance("1m");
    await t.faults.restart();
  }
  expect(ids).toEqual([ids[0], ids[0]]);
});
