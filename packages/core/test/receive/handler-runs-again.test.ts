import { defineEndpoint, defineMessage, memory, memoryStore } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { Done, Job, quiet, start } from "../support/setting.ts";

/** Runs one message in a new process for each handler, and gives what a transactional consumer of their sends applied. */
async function appliedAfter(...handlers) {
  const transport = memory();
  const applied = [];
  const ledger = defineEndpoint("ledger", { transactional: memoryStore(), concurrency: 1 }).on(
    Done,
    ({ n }, ctx) => ctx.tx.onCommit(() => applied.push(n)),
  );
  await start({ transport, endpoints: [ledger] });
  for (const handler of handlers) {
    const base = defineEndpoint("work");
    const work =
      typeof handler === "function" ? base.on(Job, (_, ctx) => handler(ctx)) : handler.define(base);
    const { bus } = await start({ transport, endpoints: [work] });
    await bus.send("work", Job, { n: 0 }, { sendId: handler.sendId ?? "once" });
    await quiet();
    await bus.close();
  }
  return applied;
}

const sending =
  (...numbers) =>
  (ctx) =>
    numbers.forEach((n) => ctx.publish(Done, { n }));

test("what a second run repeats is dropped, and what it adds is not", async () => {
  expect(await appliedAfter(sending(1, 1, 2), sending(3, 1, 1, 2))).toEqual([1, 1, 2, 3]);
  expect(await appliedAfter(sending(1), sending(1, 1))).toEqual([1, 1]);
});

test("the same send from another message is another message", async () => {
  expect(await appliedAfter(sending(1), Object.assign(sending(1), { sendId: "other" }))).toEqual([1, 1]);
});

test.each([
  ["a header", { headers: { tenant: "b" } }, [1, 1]],
  ["the id", { id: "label" }, [1, 1]],
  ["the correlation id", { correlationId: "c" }, [1, 1]],
  ["a send id of its own", { sendId: "mine" }, [1, 1]],
  ["only its expiry", { expiresIn: "1h" }, [1]],
])("a send that differs by %s", async (_name, options, applied) => {
  expect(await appliedAfter(sending(1), (ctx) => ctx.publish(Done, { n: 1 }, options))).toEqual(applied);
});

test("the order in which headers are written makes no difference", async () => {
  const withHeaders = (headers) => (ctx) => ctx.publish(Done, { n: 1 }, { headers });
  expect(await appliedAfter(withHeaders({ a: "1", b: "2" }), withHeaders({ b: "2", a: "1" }))).toEqual([1]);
});

test("a send that middleware dropped in one run does not make a repeat look new", async () => {
  let runs = 0;
  const define = (base) =>
    base
      .use((_, run) => run().catch(() => run()))
      .on(Job, (_, ctx) => {
        ctx.publish(Done, { n: 1 });
        if (++runs === 1) throw new Error("first");
      });
  expect(await appliedAfter({ define }, { define })).toEqual([1]);
});

test("sends whose schema is asynchronous are told apart by their bodies", async () => {
  const SlowDone = defineMessage("done", z.object({ n: z.number().refine(async () => true) }));
  const slowly =
    (...numbers) =>
    (ctx) =>
      numbers.forEach((n) => ctx.publish(SlowDone, { n }));
  expect(await appliedAfter(slowly(1, 2), slowly(3, 2, 1))).toEqual([1, 2, 3]);
});
