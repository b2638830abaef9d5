import { defineEndpoint, defineMessage, memory, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { Job, quiet, start } from "../support/setting.ts";

const onMemory = (endpoint) => start({ transport: memory(), endpoints: [endpoint] });
const fail = () => Promise.reject(new Error("no"));

test("a message gets 1 + immediate + delayed attempts, on time, each with fresh data", async () => {
  const seen = [];
  const work = defineEndpoint("work", { retry: { immediate: 2, delayed: ["10s", "1m"] } }).on(
    Job,
    (job, ctx) => {
      seen.push({
        n: job.n++,
        attempt: ctx.attempt,
        at: clock.now() - began,
        key: ctx.idempotencyKey,
        id: ctx.id,
      });
      throw new RangeError("no");
    },
  );
  const { bus, clock, advance } = await onMemory(work);
  const began = clock.now();
  const { id } = await bus.publish(Job, { n: 1 }, { headers: { tenant: "a" } });
  await advance("1h");

  expect(seen.map(({ n, attempt, at }) => [n, attempt, at])).toEqual([
    [1, 1, 0],
    [1, 2, 0],
    [1, 3, 0],
    [1, 4, 10_000],
    [1, 5, 70_000],
  ]);
  expect(await bus.failed("work").list()).toMatchObject([
    {
      id,
      type: "job",
      headers: { tenant: "a" },
      attempts: 5,
      failedAt: new Date(began + 70_000),
      error: { name: "RangeError", message: "no", stack: expect.stringContaining("retries.test") },
    },
  ]);

  await bus.failed("work").replay();
  await quiet();
  expect(seen[5].attempt).toBe(1);
  expect(new Set(seen.map((each) => `${each.key} ${each.id}`)).size).toBe(1);
});

test("a PermanentError is parked at once, without asking onError", async () => {
  const work = defineEndpoint("work", { onError: () => "discard" }).on(Job, () => {
    throw new PermanentError("never");
  });
  const { bus } = await onMemory(work);
  await bus.publish(Job, { n: 1 });
  await quiet();
  expect(await bus.failed("work").list()).toMatchObject([{ attempts: 1, error: { name: "PermanentError" } }]);
});

test("onError chooses between retry, delay, park and discard", async () => {
  const onError = ({ attempt, id, defaultAction }) =>
    id === "drop" ? "discard" : ([defaultAction, { delay: "5s" }][attempt - 1] ?? "park");
  const { bus, advance, events } = await onMemory(defineEndpoint("work", { onError }).on(Job, fail));
  for (const id of ["keep", "drop"]) await bus.publish(Job, { n: 1 }, { id });
  await advance("1m");
  expect(events.retried.map((event) => event.delay)).toEqual([0, 5_000]);
  expect(events.discarded).toMatchObject([{ id: "drop" }]);
  expect(await bus.failed("work").list()).toMatchObject([{ id: "keep", attempts: 3 }]);
});

test("an onError that always says retry still ends", async () => {
  const { bus, events } = await onMemory(defineEndpoint("work", { onError: () => "retry" }).on(Job, fail));
  await bus.publish(Job, { n: 1 });
  await quiet(300);
  expect(events.parked).toMatchObject([{ attempts: 101 }]);
});

test.each([["a string"], [undefined], [{ code: 5 }]])(
  "a handler that throws %j is parked with a readable cause",
  async (thrown) => {
    const { bus } = await onMemory(
      defineEndpoint("work", { retry: {} }).on(Job, () => Promise.reject(thrown)),
    );
    await bus.publish(Job, { n: 1 });
    await quiet();
    const [{ error }] = await bus.failed("work").list();
    expect(error.message).toMatch(/a string|undefined|code: 5/);
  },
);

test("the wire carries the schema's input, so a transform runs once", async () => {
  const Price = defineMessage(
    "price",
    z.number().transform((euros) => euros * 100),
  );
  const seen = [];
  const work = defineEndpoint("work", { retry: { immediate: 1, delayed: [1] } }).on(
    Price,
    (cents) => (seen.push(cents), fail()),
  );
  const { bus, advance } = await onMemory(work);
  await bus.publish(Price, 3);
  await advance("1s");
  expect(seen).toEqual([300, 300, 300]);
});
