import { defineEndpoint, defineMessage } from "@ackord/core";
import { describe, it } from "vitest";
import { z } from "zod";
import { emulatedNamespace, eventually, gate, range } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.number());
/** No lock runs out during a test, so only a repeated settlement can remove a message. */
const LONG_LOCK = { lockDuration: "PT5M" };

describe.concurrent("a namespace that throttles", () => {
  it.for([
    ["handled", 0],
    ["dead-letter", 1],
  ] as const)("is asked again to settle a message as %s", async ([decision, dead], { expect }) => {
    await using namespace = await emulatedNamespace();
    const queue = await namespace.queue("orders", LONG_LOCK);
    await namespace.sendNumbers(queue, 1);
    const events: string[] = [];
    namespace.faults.throttleNextSettlements(3);

    await namespace.pump(queue, {
      on: { received: () => events.push("received"), settlementFailed: () => events.push("failed") },
      onMessage: () => Promise.reject(new Error("no")),
      onError: () => decision,
    });

    await namespace.holds(queue, 0);
    expect(await namespace.peek(queue, "deadLetter")).toHaveLength(dead);
    expect([events, namespace.emulator.stats.throttled]).toEqual([["received"], 3]);
  });

  it("is asked again to give a message back", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const queue = await namespace.queue("orders", LONG_LOCK);
    await namespace.sendNumbers(queue, 1);
    const attempts: number[] = [];
    namespace.faults.throttleNextSettlements(2);

    await namespace.pump(queue, {
      onMessage(_, { attempt }) {
        if (attempts.push(attempt) === 1) throw new Error("no");
      },
    });

    await namespace.holds(queue, 0);
    expect(attempts).toEqual([1, 2]);
  });

  it("is asked only while the lock lasts, and the handler does not run again", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const queue = await namespace.shortLockQueue();
    await namespace.sendNumbers(queue, 1);
    const failed = gate();
    let runs = 0;
    namespace.faults.throttleNextSettlements(10);

    await namespace.pump(queue, { on: { settlementFailed: failed.open }, onMessage: () => runs++ });

    await failed.opened;
    await namespace.holds(queue, 0);
    expect(runs).toBe(1);
  });

  it("is asked again to renew a lock", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: [{ name: "orders", lockDuration: "4s" }] });
    await namespace.sendNumbers("orders", 1);
    const finish = gate();
    const leases: AbortSignal[] = [];
    let firstEnd = Infinity;
    namespace.faults.throttleNextRenewals(2);
    await namespace.pump("orders", {
      async onMessage(message, { leaseLost }) {
        leases.push(leaseLost);
        firstEnd = Number(message.lockedUntilUtc);
        await eventually(() => expect(Number(message.lockedUntilUtc)).toBeGreaterThan(firstEnd));
        finish.open();
      },
    });

    await finish.opened;
    await namespace.holds("orders", 0);

    expect([leases.map(({ aborted }) => aborted), namespace.emulator.stats.throttled]).toEqual([[false], 2]);
  });

  it("is asked again for messages", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const seen: number[] = [];
    const bus = await namespace.bus({
      endpoints: [defineEndpoint("billing").on(Placed, (n) => void seen.push(n))],
    });
    namespace.faults.throttleNextReceives(2);

    await Promise.all(range(20).map((n) => bus.send("billing", Placed, n)));

    await eventually(() => expect(seen.toSorted((a, b) => a - b)).toEqual(range(20)));
    expect(namespace.emulator.stats.throttled).toBe(2);
  });

  it("lets a replay finish, though its peeks, receives, sends and removals all meet the limit", async ({
    expect,
  }) => {
    await using namespace = await emulatedNamespace({
      profile: "standard",
      limits: { creditsPerSecond: 250 },
      queues: ["billing", "billing.error"],
    });
    await namespace.sendNumbers("billing.error", 200);
    const failed = (await namespace.bus({ topology: "existing" })).failed("billing");
    namespace.faults.throttleNextReceives(2);
    namespace.faults.throttleNextSettlements(40);

    expect(await failed.replay({ all: true })).toBe(200);

    const count = async (queue: string) =>
      (await namespace.admin.getQueueRuntimeProperties(queue)).totalMessageCount;
    await eventually(async () =>
      expect([await count("billing"), await count("billing.error")]).toEqual([200, 0]),
    );
  });
});
