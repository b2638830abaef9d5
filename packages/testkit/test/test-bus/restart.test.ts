import { createTestBus, faultPoint, type TestBus } from "@ackord/testkit";
import { expect, test, vi } from "vitest";
import { billing, gate, Order, Receipt } from "./fixtures.js";

test("forgets what was finished", async () => {
  await using t = await createTestBus({ endpoints: [billing(() => {})] });
  const publish = () => t.bus.publish(Order, { n: 1 }, { sendId: "one" }).then(() => t.idle());
  await publish();
  await publish();
  expect(t.handled(Order)).toHaveLength(1);
  await t.faults.restart();
  await publish();
  expect([t.handled(Order).length, t.clock.monotonic()]).toEqual([2, 0]);
});

test("a shared store remembers across it", async () => {
  const outcomes = new Map<string, string>();
  const store = {
    get: async (key: string) => outcomes.get(key),
    set: async (key: string, outcome: string) => outcomes.set(key, outcome),
  };
  await using t = await createTestBus({ endpoints: [billing(() => {}, { tracking: { store } })] });
  for (let i = 0; i < 2; i++) {
    await t.bus.publish(Order, { n: 1 }, { sendId: "one" });
    await t.idle();
    await t.faults.restart();
  }
  expect(t.handled(Order)).toHaveLength(1);
});

test("the old handler is aborted, and can no longer send, ack or commit", async () => {
  const release = gate();
  const log: unknown[] = [];
  const onError = vi.fn();
  const endpoint = billing(
    async (_order, ctx) => {
      if (ctx.redelivered) return ctx.publish(Receipt, { n: 2 });
      await release.opened;
      ctx.publish(Receipt, { n: 1 });
      log.push(ctx.signal.aborted, await t.bus.publish(Receipt, { n: 1 }).catch((error) => error.outcome));
    },
    { onError },
  ).use((_ctx, next) =>
    next().then(
      () => log.push("commit"),
      () => log.push("rollback"),
    ),
  );
  await using t: TestBus = await createTestBus({ endpoints: [endpoint], blockedAfter: 10 });
  await t.bus.publish(Order, { n: 1 });
  await t.faults.restart();
  await t.idle();
  release.open();
  await t.idle();
  expect(log).toEqual(["commit", true, "not-sent", "rollback"]);
  expect([t.published(Receipt), t.handled(Order)]).toEqual([[{ n: 2 }], [{ n: 1 }]]);
  expect(onError).not.toHaveBeenCalled();
});

test.each([true, false])("from inside a handler, awaited: %s", async (isAwaited) => {
  const deliveries: boolean[] = [];
  const endpoint = billing(async (order, ctx) => {
    ctx.publish(Receipt, order);
    if (deliveries.push(ctx.redelivered) > 1) return;
    const restarted = t.faults.restart();
    if (isAwaited) await restarted;
  });
  await using t: TestBus = await createTestBus({ endpoints: [endpoint] });
  await t.bus.publish(Order, { n: 1 });
  await t.idle();
  expect(deliveries).toEqual([false, true]);
  expect([t.published(Receipt), t.handled(Order), t.clock.monotonic()]).toEqual([[{ n: 1 }], [{ n: 1 }], 0]);
});

test.each(["sleep", "faultPoint"])("an old handler goes no further than a %s", async (stop) => {
  const release = gate();
  const finished: boolean[] = [];
  const endpoint = billing(async (_order, ctx) => {
    await (stop === "sleep" ? t.clock.sleep("1m") : release.opened.then(() => faultPoint("here")));
    finished.push(ctx.redelivered);
  });
  await using t: TestBus = await createTestBus({ endpoints: [endpoint] });
  await t.bus.publish(Order, { n: 1 });
  await t.faults.restart();
  release.open();
  await t.clock.advance("1m");
  expect(finished).toEqual([true]);
});

test("earlier references and listeners keep working, and calls need not wait for it", async () => {
  await using t = await createTestBus({ endpoints: [billing(() => {})], publish: { maxOutstanding: 1 } });
  const { bus } = t;
  const [failed, control, handled] = [bus.failed("billing"), bus.endpoint("billing"), vi.fn()];
  const stopListening = bus.on("handled", handled);
  const before = [1, 2, 3].map((n) => bus.publish(Order, { n }));
  void t.faults.restart();
  void t.faults.restart();
  control.pause();
  await Promise.all([...before, bus.publish(Order, { n: 4 })]);
  await t.idle();
  expect([await failed.list(), t.handled(Order)]).toEqual([[], []]);
  control.resume();
  await t.idle();
  expect(
    t
      .handled(Order)
      .map(({ n }) => n)
      .toSorted((a, b) => a - b),
  ).toEqual([1, 2, 3, 4]);
  stopListening();
  await bus.publish(Order, { n: 5 });
  await t.idle();
  expect(handled).toHaveBeenCalledTimes(4);
  expect(bus.health().ok).toBe(true);
});

test("delayed messages keep their time", async () => {
  await using t = await createTestBus({ endpoints: [billing(() => {})] });
  await t.bus.publish(Order, { n: 1 }, { delay: "10m" });
  await t.clock.advance("9m");
  void t.faults.restart();
  await t.clock.advance("59s");
  expect(t.handled(Order)).toEqual([]);
  await t.clock.advance("1s");
  expect(t.handled(Order)).toEqual([{ n: 1 }]);
});

test("a message that crashes the process every time is parked", async () => {
  const endpoint = billing(() => t.faults.restart(), { maxDeliveries: 4 });
  await using t: TestBus = await createTestBus({ endpoints: [endpoint] });
  await t.bus.publish(Order, { n: 1 });
  await t.idle();
  expect(await t.bus.failed("billing").list()).toMatchObject([{ error: { name: "TooManyDeliveriesError" } }]);
});

test("a closed test bus stays closed", async () => {
  const t = await createTestBus({ endpoints: [billing(() => {})] });
  void t.faults.restart();
  await t.close();
  await t.faults.restart();
  expect(t.bus.health().state).toBe("closed");
  await expect(t.bus.publish(Order, { n: 1 })).rejects.toMatchObject({ outcome: "not-sent" });
});
