import { setTimeout as sleep } from "node:timers/promises";
import { describe, it, vi } from "vitest";
import {
  aborted,
  anyNamespace,
  emulatedNamespace,
  eventually,
  gate,
  range,
  SHORT_LOCK,
} from "./namespace.js";

vi.setConfig({ maxConcurrency: 30 });

describe.concurrent("a handler that outlives its lock", () => {
  const endings = ["success", "handled", "dead-letter"] as const;
  const cases = [1, 4].flatMap((concurrency) => endings.map((ending) => ({ concurrency, ending })));

  it.for(cases)("runs once at concurrency $concurrency, ending in $ending", async (row, { expect }) => {
    await using namespace = await anyNamespace();
    const queue = await namespace.shortLockQueue();
    await namespace.sendNumbers(queue, 1);
    const seen = { runs: 0, errors: 0, suppressed: 0 };
    await namespace.pump(queue, {
      concurrency: row.concurrency,
      maxLockRenewal: 0,
      on: { suppressed: () => seen.suppressed++ },
      async onMessage(_, context) {
        seen.runs++;
        await aborted(context.leaseLost);
        await sleep(SHORT_LOCK * 1.5);
        expect(context.signal.aborted).toBe(false);
        if (row.ending !== "success") throw new RangeError("too late");
      },
      onError() {
        seen.errors++;
        return row.ending === "success" ? "retry" : row.ending;
      },
    });

    await namespace.holds(queue, 0);
    expect(seen).toMatchObject({ runs: 1, errors: row.ending === "success" ? 0 : 1 });
    expect(seen.suppressed).toBeGreaterThan(0);
    expect(await namespace.peek(queue, "deadLetter")).toMatchObject(
      row.ending === "dead-letter"
        ? [{ deadLetterReason: "RangeError", deadLetterErrorDescription: "too late" }]
        : [],
    );
  });

  it("is run again and again by the plain SDK, and dead-lettered though it succeeded", async ({ expect }) => {
    await using namespace = await anyNamespace();
    const queue = await namespace.shortLockQueue({ maxDeliveryCount: 3 });
    await namespace.sendNumbers(queue, 1);
    let successes = 0;
    namespace.receiver(queue).subscribe({
      async processMessage() {
        await sleep(SHORT_LOCK * 1.2);
        successes++;
      },
      processError: async () => {},
    });

    const [deadLetter] = await namespace.holds(queue, 1, "deadLetter");
    expect(deadLetter?.deadLetterReason).toBe("MaxDeliveryCountExceeded");
    await eventually(() => expect(successes).toBe(3));
  });

  it.for([undefined, 3])(
    "does not hold up a redelivery's neighbours, with prefetch %s",
    async (prefetch, { expect }) => {
      await using namespace = await emulatedNamespace();
      const queue = await namespace.queue("orders");
      const slow = gate();
      const runs: unknown[] = [];
      const deliveries: number[] = [];
      const pump = await namespace.pump(queue, {
        concurrency: 2,
        prefetch,
        on: { received: ({ deliveryCount }) => deliveries.push(deliveryCount) },
        async onMessage({ body }) {
          runs.push(body);
          if (body === "slow") await slow.opened;
        },
      });
      await namespace.send(queue, [{ body: "slow" }]);
      await eventually(() => expect(runs).toEqual(["slow"]));
      namespace.faults.expireLocks();
      await eventually(() => expect(deliveries).toEqual([1, 2]));
      await namespace.send(queue, [{ body: "quick" }]);
      await eventually(() => expect(runs).toEqual(["slow", "quick"]));

      slow.open();
      await namespace.holds(queue, 0);
      await pump.stop();
      expect(runs).toEqual(["slow", "quick"]);
    },
  );

  it("gives back, unhandled, a delivery whose lock ran out while it waited", async ({ expect }) => {
    await using namespace = await anyNamespace();
    const queue = await namespace.shortLockQueue();
    const released = gate();
    const attempts = new Map<number, number[]>();
    await namespace.pump(queue, {
      prefetch: 2,
      maxLockRenewal: 0,
      on: { released: released.open },
      async onMessage({ body }, { attempt }) {
        attempts.set(body, [...(attempts.get(body) ?? []), attempt]);
        await released.opened;
      },
    });
    await namespace.sendNumbers(queue, 2);

    await namespace.holds(queue, 0);
    expect(attempts.get(0)).toEqual([1]);
    expect(attempts.get(1)).toHaveLength(1);
    expect(attempts.get(1)?.[0]).toBeGreaterThan(1);
  });
});

describe.concurrent("lock renewal", () => {
  it("holds the lock up to the limit, and then leaseLost fires", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const queue = await namespace.shortLockQueue({ lockDuration: "PT2S" });
    const heldFor: number[] = [];
    await namespace.pump(queue, {
      maxLockRenewal: "3s",
      async onMessage(message, { leaseLost }) {
        const firstEnd = message.lockedUntilUtc!.getTime();
        await aborted(leaseLost);
        heldFor.push(
          message.lockedUntilUtc!.getTime() - firstEnd,
          Date.now() - message.lockedUntilUtc!.getTime(),
        );
      },
    });
    await namespace.sendNumbers(queue, 1);

    await namespace.holds(queue, 0);
    expect(heldFor).toHaveLength(2);
    expect(heldFor[0]).toBeGreaterThan(2_800);
    expect(heldFor[1]).toBeGreaterThanOrEqual(-5);
  });

  it("keeps hundreds of locks at once, with no warning", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const queue = await namespace.shortLockQueue({ lockDuration: "PT4S" });
    const warnings: Error[] = [];
    const warn = (warning: Error) => warnings.push(warning);
    process.on("warning", warn);
    const seen = { deliveries: 0, lost: 0 };
    await namespace.pump(queue, {
      concurrency: 500,
      on: { received: () => seen.deliveries++, leaseLost: () => seen.lost++ },
      onMessage: () => sleep(5_000),
    });
    await namespace.sendNumbers(queue, 500);

    await eventually(() => expect(seen.deliveries).toBe(500));
    await sleep(5_000);
    await namespace.holds(queue, 0);
    process.off("warning", warn);
    expect(seen).toEqual({ deliveries: 500, lost: 0 });
    expect(warnings).toEqual([]);
  });

  it("reports a lock that the broker dropped, long before its time", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const queue = await namespace.shortLockQueue({ lockDuration: "PT3S" });
    const reasons: unknown[] = [];
    await namespace.pump(queue, {
      async onMessage(_, { leaseLost }) {
        namespace.faults.expireLocks();
        await aborted(leaseLost);
        reasons.push(leaseLost.reason);
      },
    });
    await namespace.sendNumbers(queue, 1);

    await namespace.holds(queue, 0);
    expect(reasons).toMatchObject([{ code: "MessageLockLost" }]);
  });
});

describe.concurrent("a wrong clock", () => {
  const skews = ["-1h", "-1s", "1s", "1h"];

  it.for(skews)(
    "off by %s, runs and renews a backlog on its first delivery",
    async (clockSkew, { expect }) => {
      await using namespace = await emulatedNamespace({ clockSkew });
      const queue = await namespace.shortLockQueue({ lockDuration: "PT3S" });
      await namespace.sendNumbers(queue, 2);
      await sleep(1_500);
      const seen: unknown[] = [];
      await namespace.pump(queue, {
        prefetch: 2,
        on: { leaseLost: ({ error }) => seen.push(error) },
        async onMessage({ body }, { attempt }) {
          if (body === 0) await sleep(4_000);
          seen.push({ body, attempt });
        },
      });

      await namespace.holds(queue, 0);
      expect(seen).toEqual(range(2).map((body) => ({ body, attempt: 1 })));
    },
  );

  it.for(skews)("off by %s, fires leaseLost only once the lock has gone", async (clockSkew, { expect }) => {
    await using namespace = await emulatedNamespace({ clockSkew });
    const queue = await namespace.shortLockQueue({ lockDuration: "PT2S" });
    const sentAt = performance.now();
    await namespace.sendNumbers(queue, 1);
    const lostAfter: number[] = [];
    await namespace.pump(queue, {
      maxLockRenewal: 0,
      async onMessage(_, { leaseLost }) {
        await aborted(leaseLost);
        lostAfter.push(performance.now() - sentAt);
      },
    });

    await namespace.holds(queue, 0);
    expect(lostAfter).toHaveLength(1);
    expect(lostAfter[0]).toBeGreaterThanOrEqual(1_990);
  });
});
