import { defineEndpoint, defineMessage } from "@ackord/core";
import { describe, it } from "vitest";
import { z } from "zod";
import { emulatedNamespace, eventually, gate, range } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.number());
const HOUR = 3_600_000;

describe.concurrent("a namespace that closes what is idle", () => {
  it("leaves a service that only consumes healthy, and is asked for no missing entity", async ({
    expect,
  }) => {
    await using namespace = await emulatedNamespace({ limits: { idleConnection: "1s" } });
    const { emulator } = namespace;
    const downs: unknown[] = [];
    const seen: number[] = [];
    const bus = await namespace.bus({
      endpoints: [defineEndpoint("billing").on(Placed, (n) => void seen.push(n))],
    });
    bus.on("down", (event) => downs.push(event));
    const { totalConnections } = emulator.stats;

    await eventually(() => expect(emulator.stats.totalConnections).toBeGreaterThan(totalConnections + 1));
    await bus.publish(Placed, 1);

    await eventually(() => expect(seen).toEqual([1]));
    expect([downs, emulator.stats.notFound, bus.health().ok]).toEqual([[], 0, true]);
  });

  it("still has a real outage reported while nothing is sent", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ limits: { idleConnection: 300 } });
    const bus = await namespace.bus();
    await eventually(() => expect(namespace.emulator.stats.totalConnections).toBeGreaterThan(1));

    namespace.faults.refuseConnections();

    await eventually(() => expect(bus.health().ok).toBe(false));
  });
});

describe.concurrent("a partitioned entity", () => {
  it("may take 15 seconds over a send, which is then stored once", async ({ expect }) => {
    await using namespace = await emulatedNamespace({
      queues: [{ name: "billing", enablePartitioning: true }],
    });
    const downs: unknown[] = [];
    const bus = await namespace.bus({ on: { down: (event) => downs.push(event) } });
    await bus.send("billing", Placed, 1);
    namespace.faults.failOver("billing");

    await bus.send("billing", Placed, 2);

    expect([downs, (await namespace.peek("billing")).length]).toEqual([[], 2]);
  });
});

describe.concurrent("a signature for one queue", () => {
  it("sends to it, and says why it cannot send to another", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["billing", "shipping"] });
    const bus = await namespace.bus({}, { connectionString: namespace.emulator.signatureFor("billing") });

    await bus.send("billing", Placed, 1);

    await expect(bus.send("shipping", Placed, 2)).rejects.toMatchObject({
      outcome: "rejected",
      message: expect.stringContaining('is signed for "billing"'),
    });
    expect(await namespace.peek("billing")).toHaveLength(1);
  });

  it("runs an endpoint on it", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["billing", "billing.error"] });
    const seen: number[] = [];
    const bus = await namespace.bus(
      { topology: "existing", endpoints: [defineEndpoint("billing").on(Placed, (n) => void seen.push(n))] },
      { connectionString: namespace.emulator.signatureFor("billing") },
    );

    await bus.send("billing", Placed, 1);

    await eventually(() => expect(seen).toEqual([1]));
  });
});

describe.concurrent("amqp:not-found for an entity that exists", () => {
  it("is tried again, on a new link or on one in use", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["billing"] });
    const bus = await namespace.bus({ topology: "existing" });

    for (const n of range(2)) {
      namespace.faults.loseNextLinks();
      await bus.send("billing", Placed, n);
    }

    expect(await namespace.peek("billing")).toHaveLength(2);
    await expect(bus.send("nobody", Placed, 1)).rejects.toMatchObject({ outcome: "unroutable" });
  });

  it("does not fail a start", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["billing"] });
    namespace.faults.loseNextLinks();

    expect((await namespace.pump("billing", { onMessage() {} })).health().ok).toBe(true);
  });
});

describe.concurrent.for([-3 * HOUR, 3 * HOUR])("a broker whose clock differs by %i ms", (clockSkew) => {
  it.for(["create", "existing"] as const)(
    "delays a retry as asked, with topology %s",
    async (topology, { expect }) => {
      await using namespace = await emulatedNamespace({ clockSkew, queues: ["billing", "billing.error"] });
      const times: number[] = [];
      const billing = defineEndpoint("billing", { retry: { immediate: 0, delayed: ["1s"] } }).on(
        Placed,
        () => {
          if (times.push(performance.now()) === 1) throw new Error("no");
        },
      );
      const connectionString = namespace.emulator.connectionStringFor(
        topology === "create" ? ["Manage"] : ["Send", "Listen"],
      );
      const bus = await namespace.bus({ topology, endpoints: [billing] }, { connectionString });

      await bus.send("billing", Placed, 1);

      await eventually(() => expect(times).toHaveLength(2));
      expect(times[1]! - times[0]!).toBeGreaterThanOrEqual(1000);
    },
  );
});

it.concurrent("a first delay is not early, though the sender's clock is behind and it may only send", async ({
  expect,
}) => {
  await using namespace = await emulatedNamespace({ clockSkew: HOUR, queues: ["billing"] });
  const connectionString = namespace.emulator.connectionStringFor(["Send"]);
  const bus = await namespace.bus({ topology: "existing" }, { connectionString });
  const due = Date.now() + HOUR + 60_000;

  await bus.send("billing", Placed, 1, { delay: "1m" });

  const [stored] = await namespace.peek("billing");
  expect(stored!.scheduledEnqueueTimeUtc!.getTime()).toBeGreaterThanOrEqual(due);
});

describe.concurrent("locks that outlive their link", () => {
  it("are given up by a graceful close, so that the next process need not wait", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ profile: "premium" });
    const finish = gate();
    const seen: number[] = [];
    const billing = defineEndpoint("billing", { concurrency: 1, prefetch: 20 }).on(Placed, async (n) => {
      seen.push(n);
      await finish.opened;
    });
    const first = await namespace.bus({ endpoints: [billing] }, { lockDuration: "5m" });
    await Promise.all(range(30).map((n) => first.send("billing", Placed, n)));
    await eventually(() => expect(first.inFlight()).toHaveLength(20));

    const closed = first.close();
    finish.open();
    await closed;
    await namespace.bus({ endpoints: [billing] });

    await eventually(() => expect(seen.toSorted((a, b) => a - b)).toEqual(range(30)));
  });
});

describe.concurrent("a queue with Azure's default of 10 deliveries", () => {
  it("dead-letters nothing that never ran, however often the endpoint pauses", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["billing", "billing.error"] });
    const finish = gate();
    const seen: number[] = [];
    const billing = defineEndpoint("billing", { concurrency: 1, prefetch: 10 }).on(Placed, async (n) => {
      seen.push(n);
      await finish.opened;
    });
    const bus = await namespace.bus({ endpoints: [billing] });
    await Promise.all(range(8).map((n) => bus.send("billing", Placed, n)));

    for (const _ of range(15)) {
      await eventually(() => expect(bus.inFlight()).toHaveLength(8));
      bus.endpoint("billing").pause();
      await eventually(() => expect(bus.inFlight()).toHaveLength(1));
      bus.endpoint("billing").resume();
    }
    finish.open();

    await eventually(() => expect(seen.toSorted((a, b) => a - b)).toEqual(range(8)));
    expect(await bus.failed("billing").list()).toEqual([]);
  });
});
