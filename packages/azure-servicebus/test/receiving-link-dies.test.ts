import { startFaultProxy } from "@ackord/testkit";
import { ReceiveOnlyPump } from "@ackord/azure-servicebus";
import { defineEndpoint, defineMessage, PermanentError } from "@ackord/core";
import { ServiceBusClient } from "@azure/service-bus";
import { describe, it, vi } from "vitest";
import { z } from "zod";
import { aborted, emulatedNamespace, eventually, gate, range } from "./namespace.js";

vi.setConfig({ maxConcurrency: 20 });

const Placed = defineMessage("orders.placed", z.number());
const LINK_LOSS = [true, false].flatMap((freesLocks) =>
  [true, false].map((raisesDeliveryCount) => ({ freesLocks, raisesDeliveryCount })),
);

describe.for(LINK_LOSS)(
  "freeing locks: $freesLocks, counting: $raisesDeliveryCount",
  { concurrent: true },
  (linkLoss) => {
    it.for(["link", "connection"])("reruns no handler when the %s dies", async (what, { expect }) => {
      await using namespace = await emulatedNamespace({ linkLoss });
      const queue = await namespace.queue("orders", { lockDuration: "PT5M" });
      await namespace.sendNumbers(queue, 20);
      const finish = gate();
      const runs: number[] = [];
      const events: string[] = [];
      const pump = await namespace.pump(queue, {
        concurrency: 20,
        on: { up: () => events.push("up"), down: () => events.push(`down, ok: ${pump.health().ok}`) },
        async onMessage({ body }, { leaseLost }) {
          runs.push(body);
          await Promise.all([aborted(leaseLost), finish.opened]);
          if (body % 2 === 1) throw new Error("odd");
        },
        onError: () => "dead-letter",
      });
      await eventually(() => expect(runs).toHaveLength(20));

      if (what === "link") namespace.faults.detachLinks(queue);
      else namespace.faults.dropConnections();
      await eventually(() => expect(events).toEqual(["up", "down, ok: false", "up"]));
      finish.open();

      await namespace.holds(queue, 0);
      await namespace.holds(queue, 10, "deadLetter");
      expect(runs).toEqual(range(20));
      expect(pump.health()).toMatchObject({ ok: true, state: "receiving" });
    });

    it("gives a bus one run and one parked copy when the connection dies", async ({ expect }) => {
      await using namespace = await emulatedNamespace({ linkLoss });
      const runs: number[] = [];
      const billing = defineEndpoint("billing", { concurrency: 10 }).on(
        Placed,
        async (number, { leaseLost }) => {
          runs.push(number);
          await aborted(leaseLost);
          if (number % 2 === 1) throw new PermanentError("odd");
        },
      );
      const bus = await namespace.bus({ endpoints: [billing] }, { lockDuration: "5m" });
      await Promise.all(range(10).map((number) => bus.send("billing", Placed, number)));
      await eventually(() => expect(runs).toHaveLength(10));

      namespace.faults.dropConnections();

      await namespace.holds("billing", 0);
      expect(runs).toEqual(range(10));
      expect(await bus.failed("billing").list()).toHaveLength(5);
    });

    it("reruns no handler when the connection dies under a settlement", async ({ expect }) => {
      await using namespace = await emulatedNamespace({ linkLoss });
      const queue = await namespace.queue("orders", { lockDuration: "PT5M" });
      await namespace.sendNumbers(queue, 2);
      const runs: number[] = [];
      namespace.faults.swallowNextSettlement();
      await namespace.pump(queue, { onMessage: ({ body }) => runs.push(body) });
      await namespace.holds(queue, 1);

      namespace.faults.dropConnections();

      await eventually(async () =>
        expect((await namespace.admin.getQueueRuntimeProperties(queue)).totalMessageCount).toBe(0),
      );
      expect(runs).toEqual([0, 1]);
    });
  },
);

describe.concurrent("a broker that stops answering", () => {
  it("fails a swallowed settlement in bounded time, and the message is not run again", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ linkLoss: { freesLocks: false } });
    const queue = await namespace.queue("orders", { lockDuration: "PT5M" });
    const failed = gate();
    let runs = 0;
    await namespace.pump(queue, {
      operationTimeout: "2s",
      on: { settlementFailed: failed.open },
      onMessage: () => runs++,
    });
    namespace.faults.swallowNextSettlement();
    await namespace.sendNumbers(queue, 1);

    await failed.opened;
    namespace.faults.expireLocks();

    await namespace.holds(queue, 0);
    expect(runs).toBe(1);
  });

  it("is reported as down, and does not hold up stop", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const { port } = namespace.emulator;
    const proxy = await startFaultProxy({ host: "127.0.0.1", port });
    const queue = await namespace.queue("orders");
    const client = new ServiceBusClient(namespace.connectionString.replace(`:${port}`, `:${proxy.port}`));
    const pump = await ReceiveOnlyPump.start(client, queue, {
      operationTimeout: "2s",
      onMessage: () => proxy.stall(),
    });
    await namespace.sendNumbers(queue, 1);

    await eventually(() =>
      expect(pump.health()).toMatchObject({ ok: false, reason: expect.stringContaining("no answer") }),
    );
    await pump.stop({ timeout: 100 });

    expect(pump.health().state).toBe("stopped");
    await proxy.close();
  });
});
