import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { setTimeout as realDelay } from "node:timers/promises";
import { createTestBus, type TestBus } from "@ackord/testkit";
import { expect, test } from "vitest";
import { billing, gate, Order } from "./fixtures.js";

const realWork = () => realDelay(10).then(() => readFile(import.meta.filename));

test("idle waits for real work, and ignores delayed messages", async () => {
  await using t = await createTestBus({ endpoints: [billing(realWork)], blockedAfter: 1 });
  await t.bus.publish(Order, { n: 1 }, { delay: 1 });
  void t.bus.publish(Order, { n: 2 });
  await t.idle();
  expect(t.handled(Order)).toEqual([{ n: 2 }]);
});

test("idle waits for middleware and a tracking store that do real work", async () => {
  const store = { get: () => realWork().then(() => undefined), set: realWork };
  const endpoint = billing(() => {}, { tracking: { store } }).use(async (_ctx, next) => {
    await realWork();
    await next();
  });
  await using t = await createTestBus({ endpoints: [endpoint] });
  await t.bus.publish(Order, { n: 1 });
  await t.idle();
  expect([t.handled(Order), t.bus.inFlight()]).toEqual([[{ n: 1 }], []]);
});

test("idle sees a long backlog through, on two test buses at once", async () => {
  const drain = async () => {
    await using t = await createTestBus({
      endpoints: [billing(() => {}, { concurrency: 1 })],
      idleTimeout: "20s",
    });
    await Promise.all(Array.from({ length: 1_200 }, (_, n) => t.bus.publish(Order, { n })));
    await t.idle();
    return t.handled(Order).length;
  };
  expect(await Promise.all([drain(), drain()])).toEqual([1_200, 1_200]);
});

test("idle names the handler that it is waiting for, and close still ends", async () => {
  const endpoint = billing(() => gate().opened, { concurrency: 1, prefetch: 1 });
  const t = await createTestBus({ endpoints: [endpoint], idleTimeout: 50, blockedAfter: 10 });
  await t.bus.publish(Order, { n: 1 }, { id: "A-1" });
  await t.bus.publish(Order, { n: 2 });
  await expect(t.idle()).rejects.toThrow(
    /"billing" is still handling order#1 \(id A-1\)\n.*has 1 more in its queue/,
  );
  await t.close();
  expect(t.bus.health().state).toBe("closed");
});

test("idle and advance give up on messages that never stop", async () => {
  const endpoint = billing((order, ctx) => ctx.publish(Order, order));
  await using t = await createTestBus({ endpoints: [endpoint], idleTimeout: 20 });
  await t.bus.publish(Order, { n: 1 });
  await expect(t.idle()).rejects.toThrow(/^idle\(\) gave up[^]*messages keep coming[^]*order#\d+/);
  await expect(t.clock.advance(1)).rejects.toThrow(/^advance\(\) gave up/);
});

test("advance waits for real work between delayed retries", async () => {
  const times: number[] = [];
  const endpoint = billing(
    async () => {
      await realWork();
      times.push(t.clock.monotonic());
      throw new Error("no");
    },
    { retry: { immediate: 1, delayed: ["10s", "1h"] }, timeout: "1s" },
  );
  await using t: TestBus = await createTestBus({ endpoints: [endpoint], blockedAfter: "3s" });
  await t.bus.publish(Order, { n: 1 });
  await t.clock.advance("2h");
  expect(times).toEqual([0, 0, 10_000, 3_610_000]);
  expect(await t.bus.failed("billing").list()).toMatchObject([{ attempts: 4 }]);
});

test("advance takes a handler to its timeout, and waits for what it does then", async () => {
  const endpoint = billing(
    async (_order, ctx) => {
      await once(ctx.signal, "abort");
      await realDelay(10);
      throw ctx.signal.reason;
    },
    { timeout: "30s", retry: { delayed: ["1m"] } },
  );
  await using t = await createTestBus({ endpoints: [endpoint], now: new Date(0) });
  await t.bus.publish(Order, { n: 1 });
  await t.clock.advance("1h");
  expect(await t.bus.failed("billing").list()).toMatchObject([
    { attempts: 2, error: { name: "TimeoutError" }, failedAt: new Date(120_000) },
  ]);
});

test("a handler that sleeps on the clock holds up neither idle nor advance", async () => {
  const endpoint = billing(({ n }) => t.clock.sleep(`${n}m`).then(realWork));
  await using t: TestBus = await createTestBus({ endpoints: [endpoint], blockedAfter: "1h" });
  await Promise.all([10, 5].map((n) => t.bus.publish(Order, { n }, { id: "shared" })));
  await t.idle();
  await t.clock.advance("9m");
  expect(t.handled(Order)).toEqual([{ n: 5 }]);
  await t.clock.advance("1m");
  expect(t.handled(Order)).toEqual([{ n: 5 }, { n: 10 }]);
});

test("advance passes a handler at the test's gate, whatever idleTimeout is", async () => {
  const release = gate();
  const endpoint = billing(({ n }) => n === 0 && release.opened);
  await using t = await createTestBus({ endpoints: [endpoint], idleTimeout: 100 });
  for (const n of [0, 1, 2]) await t.bus.publish(Order, { n }, { delay: n * 1_000 });
  await t.clock.advance("1m");
  expect(t.handled(Order)).toEqual([{ n: 1 }, { n: 2 }]);
  expect(t.timeline().match(/order#1 +billing: still busy .*\(blockedAfter\)/g)).toHaveLength(1);
  release.open();
  await t.idle();
  expect(t.handled(Order)).toHaveLength(3);
});

test("idle does not wait for ever for a handler that the bus has given up on", async () => {
  const endpoint = billing(() => gate().opened, { timeout: "1s" });
  const critical: string[] = [];
  await using t = await createTestBus({ endpoints: [endpoint], blockedAfter: 10 });
  t.bus.on("critical", ({ kind }) => critical.push(kind));
  await t.bus.publish(Order, { n: 1 });
  await t.clock.advance("11s");
  await t.idle();
  expect(critical).toEqual(["stuck-handler"]);
});

test("close lets a running handler finish", async () => {
  const t = await createTestBus({ endpoints: [billing(realWork)], blockedAfter: "3s" });
  await t.bus.publish(Order, { n: 1 });
  await t.close();
  expect([t.handled(Order), t.clock.monotonic()]).toEqual([[{ n: 1 }], 0]);
});
