import { getEventListeners } from "node:events";
import { runInNewContext } from "node:vm";
import { defineEndpoint, defineMessage } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { gate, Job, quiet, start, watch } from "../support/setting.ts";

const typeWith = (validate) =>
  defineMessage("checked", { "~standard": { version: 1, vendor: "test", validate } });
const never = () => new Promise(() => {});

test("a schema's promise is awaited though it comes from another realm", async () => {
  const ForeignPromise = runInNewContext("Promise");
  const Checked = typeWith((n) =>
    ForeignPromise.resolve(n > 0 ? { value: n * 2 } : { issues: [{ message: "low", path: [{ key: "n" }] }] }),
  );
  const seen = [];
  const { bus } = await start({ endpoints: [defineEndpoint("work").on(Checked, (n) => seen.push(n))] });
  await expect(bus.send("work", Checked, 0)).rejects.toThrow(/not-sent.*n: low/);
  await bus.send("work", Checked, 1);
  await quiet();
  expect(seen).toEqual([2]);
});

test("close flushes a publish whose schema has not answered yet", async () => {
  const slow = gate();
  const { bus } = await start();
  const call = watch(
    bus.publish(
      typeWith((value) => slow.opened.then(() => ({ value }))),
      1,
    ),
  );
  const closed = bus.close();
  await quiet();
  slow.open();
  await closed;
  await quiet();
  expect(call.outcome).toBe("confirmed");
});

test("a schema that never answers does not outlast a forced close", async () => {
  const Stuck = typeWith(never);
  const timers = new Set();
  const clock = {
    now: () => 0,
    monotonic: () => 0,
    advance: () => {},
    setTimer(_delay, callback) {
      timers.add(callback);
      return { cancel: () => timers.delete(callback) };
    },
  };
  const work = defineEndpoint("work").on(Job, (job, ctx) => ctx.publish(Stuck, job));
  const { bus } = await start({ endpoints: [work], clock });
  await bus.send("work", Job, { n: 1 });
  const call = watch(bus.publish(Stuck, 1));
  await quiet();
  await bus.close({ timeout: 0 });
  await quiet();
  expect([call.outcome, timers.size]).toEqual(["not-sent", 0]);
});

test("publishes that wait for a schema share one listener, and one that is aborted is never sent", async () => {
  const slow = gate();
  const Slow = typeWith((value) => slow.opened.then(() => ({ value })));
  const { bus, broker } = await start();
  const controller = new AbortController();
  const calls = [1, 2, 3].map((n) => watch(bus.publish(Slow, n, { signal: controller.signal })));
  expect(getEventListeners(controller.signal, "abort")).toHaveLength(1);
  controller.abort();
  slow.open();
  await quiet();
  expect([calls.map((call) => call.outcome), broker.written]).toEqual([Array(3).fill("not-sent"), []]);
});

test("a held send that its schema refuses later fails the attempt", async () => {
  const Refused = typeWith(async () => ({ issues: [{ message: "low" }] }));
  const work = defineEndpoint("work", { retry: {} }).on(Job, (job, ctx) => ctx.publish(Refused, job));
  const { bus, broker, events } = await start({ endpoints: [work] });
  await bus.send("work", Job, { n: 1 });
  await quiet();
  expect(events.parked).toMatchObject([
    { error: { outcome: "not-sent", message: expect.stringMatching(/low/) } },
  ]);
  expect(broker.written.map((message) => message.type)).toEqual(["job", "job"]);
});

test("a codec may reuse its buffer, and decode to a view that the handler changes", async () => {
  const scratch = Buffer.alloc(1);
  const codec = { contentType: "x/byte", encode: (n) => scratch.fill(n), decode: (body) => body };
  const Byte = defineMessage("byte", z.any(), { codec });
  const seen = [];
  const work = defineEndpoint("work", { concurrency: 1, retry: { immediate: 1 } }).on(Byte, (bytes) => {
    seen.push(bytes[0]);
    bytes.fill(9);
    throw new Error("no");
  });
  const { bus, broker } = await start({ endpoints: [work] });
  await Promise.all([1, 2].map((n) => bus.send("work", Byte, n)));
  await quiet();
  expect([seen, broker.parked.map(({ body }) => body[0])]).toEqual([
    [1, 1, 2, 2],
    [1, 2],
  ]);
});
