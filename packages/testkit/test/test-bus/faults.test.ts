import { createTestBus, type TestBus } from "@ackord/testkit";
import { describe, expect, test, vi } from "vitest";
import { billing, gate, LIKES, Order, Receipt } from "./fixtures.js";

describe.each(LIKES)("like %s, with a clock that stands still", (like) => {
  async function start(before: (t: TestBus) => unknown = () => {}) {
    const runs: boolean[] = [];
    const suppressed = vi.fn();
    const endpoint = billing(async (order, ctx) => {
      await before(t);
      runs.push(ctx.leaseLost.aborted);
      ctx.publish(Receipt, order);
    });
    const t: TestBus = await createTestBus({ endpoints: [endpoint], like, on: { suppressed } });
    const expectOneRun = async ({ again, leaseLost = false }: { again: number; leaseLost?: boolean }) => {
      await t.idle();
      expect(runs).toEqual([leaseLost]);
      expect(suppressed).toHaveBeenCalledTimes(again);
      expect([t.published(Order), t.handled(Order), t.published(Receipt)]).toEqual(Array(3).fill([{ n: 1 }]));
      expect([t.bus.inFlight(), t.bus.health().ok, t.clock.monotonic()]).toEqual([[], true, 0]);
      await t.close();
    };
    return { t, expectOneRun };
  }

  test.each(["loseNextAck", "loseNextConfirm"] as const)("%s strikes once for each call", async (fault) => {
    const { t, expectOneRun } = await start();
    t.faults[fault]();
    if (fault === "loseNextAck") t.faults[fault]();
    await t.bus.publish(Order, { n: 1 });
    await expectOneRun({ again: fault === "loseNextAck" ? 2 : 1 });
  });

  test("a rejected publish fails, is not stored, and may be tried again", async () => {
    const { t, expectOneRun } = await start();
    t.faults.rejectNextPublish();
    t.faults.rejectNextPublish();
    const publish = () => t.bus.publish(Order, { n: 1 }, { sendId: "one" });
    await expect(publish()).rejects.toMatchObject({ outcome: "rejected", retryable: true });
    await expect(publish()).rejects.toMatchObject({ outcome: "rejected" });
    expect(t.published(Order)).toEqual([]);
    await publish();
    await expectOneRun({ again: 0 });
  });

  test.each(["rejectNextPublish", "loseNextConfirm"] as const)(
    "a handler's send survives %s thrice",
    async (fault) => {
      const { t, expectOneRun } = await start(({ faults }) => [1, 2, 3].forEach(() => faults[fault]()));
      await t.bus.publish(Order, { n: 1 });
      await expectOneRun({ again: 0 });
      expect(t.timeline().match(new RegExp(`receipt#1 +FAULT ${fault}`, "g"))).toHaveLength(3);
    },
  );

  describe.each(["expireLocks", "disconnect"] as const)("%s", (fault) => {
    test.each([true, false])("under a blocked handler, awaited: %s", async (isAwaited) => {
      const [entered, release] = [gate(), gate()];
      const { t, expectOneRun } = await start(() => (entered.open(), release.opened));
      await t.bus.publish(Order, { n: 1 });
      await entered.opened;
      const struck = t.faults[fault]();
      if (isAwaited) await struck;
      release.open();
      await expectOneRun({ again: 1, leaseLost: true });
    });

    test.each([true, false])("from inside a handler, awaited: %s", async (isAwaited) => {
      const { t, expectOneRun } = await start(({ faults }) =>
        isAwaited ? faults[fault]() : void faults[fault](),
      );
      await t.bus.publish(Order, { n: 1 });
      await t.idle();
      // The handler starts before the test's confirm has come, so a disconnect also causes a resend.
      await expectOneRun({ again: fault === "disconnect" ? 2 : 1, leaseLost: true });
    });

    test("does no harm when nothing is held", async () => {
      const { t, expectOneRun } = await start();
      void t.faults[fault]();
      void t.faults[fault]();
      await t.bus.publish(Order, { n: 1 });
      await expectOneRun({ again: 0 });
    });
  });
});

test("a lost confirm waits for a message that is stored", async () => {
  await using t = await createTestBus({ endpoints: [billing(() => {})] });
  t.faults.loseNextConfirm();
  await expect(t.bus.send("nobody", Order, { n: 1 })).rejects.toMatchObject({ outcome: "unroutable" });
  await t.bus.publish(Order, { n: 2 });
  expect(t.timeline()).toMatch(/order#2 +FAULT loseNextConfirm/);
});
