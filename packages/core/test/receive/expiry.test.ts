import { defineEndpoint, memoryStore } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { Done, Job } from "../support/setting.ts";

async function testBus(options) {
  const expired = [];
  const t = await createTestBus({ on: { expired: (event) => expired.push(event) }, ...options });
  onTestFinished(() => t.close());
  return { t, expired };
}

test("a retry that is due after the expiry is dropped", async () => {
  const attempts = [];
  const work = defineEndpoint("work", { retry: { delayed: ["10s", "1m"] } }).on(Job, (_, ctx) => {
    attempts.push(ctx.attempt);
    throw new Error("not yet");
  });
  const { t, expired } = await testBus({ endpoints: [work] });
  await t.bus.send("work", Job, { n: 1 }, { id: "one", expiresIn: "30s" });
  await t.clock.advance("1h");
  expect(attempts).toEqual([1, 2]);
  expect(expired).toEqual([{ endpoint: "work", id: "one", type: "job" }]);
  expect(await t.bus.failed("work").list()).toEqual([]);
});

test("neither a handler's sends nor a replay inherit it", async () => {
  let isBroken = true;
  const work = defineEndpoint("work", { retry: {} })
    .on(Job, ({ n }, ctx) =>
      n === 1 ? ctx.send("work", Done, { n }, { delay: "1h" }) : expect(isBroken).toBe(false),
    )
    .on(Done, () => {});
  const { t, expired } = await testBus({ endpoints: [work] });
  for (const n of [1, 2]) await t.bus.send("work", Job, { n }, { expiresIn: "1s" });
  await t.clock.advance("1h");
  isBroken = false;
  await t.bus.failed("work").replay();
  await t.idle();
  expect([t.handled(Job), t.handled(Done), expired]).toEqual([[{ n: 1 }, { n: 2 }], [{ n: 1 }], []]);
});

test("it survives the outbox, and takes only its own message out of a batch", async () => {
  const work = defineEndpoint("work").onBatch(Job, () => {}, { wait: "5s" });
  const { t, expired } = await testBus({ endpoints: [work], outbox: memoryStore() });
  await t.bus.transaction(async (_, outbox) => {
    await outbox.send("work", Job, { n: 1 }, { expiresIn: "1s" });
    await outbox.send("work", Job, { n: 2 }, { expiresIn: "1m" });
  });
  await t.clock.advance("5s");
  expect([t.handled(Job), expired.length]).toEqual([[{ n: 2 }], 1]);
});

test.each([0, -1, "never", "2y"])("expiresIn %j is not-sent", async (expiresIn) => {
  const { t } = await testBus({});
  await expect(t.bus.publish(Job, { n: 1 }, { expiresIn })).rejects.toMatchObject({
    outcome: "not-sent",
    message: expect.stringContaining("expiresIn"),
  });
});
