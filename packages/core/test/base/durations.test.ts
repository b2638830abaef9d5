import { defineEndpoint, defineSaga, memoryStore } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";
import { Done, Job, start } from "../support/setting.ts";

test.each(["1M", "3 M", " 1.5M ", "2Ms", "P1M"])(
  "%j could mean months, and is refused everywhere",
  async (text) => {
    const { bus, broker } = await start();
    const cause = /could mean minutes or months/;
    for (const option of ["delay", "expiresIn", "timeout"])
      await expect(bus.publish(Job, { n: 1 }, { [option]: text })).rejects.toThrow(cause);
    expect(() => defineEndpoint("work", { retry: { delayed: [text] } })).toThrow(cause);
    expect(() => memoryStore({ retention: text })).toThrow(cause);
    expect(broker.written).toEqual([]);
  },
);

test.each(["1mo", "1 month", "1h30m", "1,5h", "1:30", NaN, -Infinity])("%j is no duration", async (delay) => {
  const { bus } = await start();
  await expect(bus.publish(Job, { n: 1 }, { delay })).rejects.toThrow("must be a number of milliseconds");
});

test.each([
  ["1m", 60_000],
  ["1 MIN", 60_000],
  ["1H", 3_600_000],
  ["5MS", 5],
  [-5, 0],
  [-0.2, 0],
  ["-5s", 0],
])("a delay of %j is %d ms", async (delay, expected) => {
  const { bus, broker } = await start();
  await bus.publish(Job, { n: 1 }, { delay });
  expect(broker.written[0].delay).toBe(expected);
});

test("a saga's timeout, a handler's send and a retry whose time has passed run at once", async () => {
  const runs = [];
  const saga = defineSaga("flow", { store: memoryStore(), state: z.object({}), initial: () => ({}) })
    .startedBy(
      Job,
      () => "a",
      (job, ctx) => ctx.timeout(Done, job, -5),
    )
    .onTimeout(Done, (done, ctx) => ctx.send("work", Done, done, { delay: -5 }));
  const work = defineEndpoint("work", { onError: () => ({ delay: -5 }) }).on(Done, (_, { attempt }) => {
    if (runs.push(attempt) === 1) throw new Error("not yet");
  });
  await using t = await createTestBus({ endpoints: [saga, work] });
  await t.bus.publish(Job, { n: 1 });
  await t.idle();
  await t.clock.advance(0);
  expect(runs).toEqual([1, 2]);
});
