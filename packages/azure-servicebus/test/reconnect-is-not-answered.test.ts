import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { ReceiveOnlyPump } from "@ackord/azure-servicebus";
import { defineEndpoint } from "@ackord/core";
import { startFaultProxy } from "@ackord/testkit";
import { ServiceBusClient } from "@azure/service-bus";
import { describe, expect, it, onTestFinished } from "vitest";
import { aborted, emulatedNamespace, eventually } from "./namespace.js";

/** Every socket that reaches `port` from now on. */
function socketsTo(port: number) {
  const sockets: Socket[] = [];
  const record = (message: unknown) => {
    const { socket } = message as { socket: Socket };
    socket.once("connect", () => socket.remotePort === port && sockets.push(socket));
  };
  subscribe("net.client.socket", record);
  onTestFinished(() => void unsubscribe("net.client.socket", record));
  return sockets;
}

describe("settlements that find their connection gone, and the next one silent", () => {
  const topics = [{ name: "sales", subscriptions: ["a", "b", "c"] }];
  const subscriptions = topics[0]!.subscriptions.map((subscription) => ({ topic: "sales", subscription }));

  it("leave no socket behind a closed bus", async () => {
    await using namespace = await emulatedNamespace({ topics });
    const { port } = namespace.emulator;
    await using proxy = await startFaultProxy({ host: "127.0.0.1", port });
    const sockets = socketsTo(proxy.port);
    const seen = { runs: 0, failed: 0 };
    const billing = defineEndpoint("billing", { concurrency: 60 }).otherwise(async (_, { leaseLost }) => {
      seen.runs++;
      await aborted(leaseLost);
    });
    const bus = await namespace.bus(
      { endpoints: [billing], on: { settlementFailed: () => seen.failed++ } },
      {
        connectionString: namespace.connectionString.replace(`:${port}`, `:${proxy.port}`),
        operationTimeout: "2s",
        endpoints: { billing: { subscriptions } },
      },
    );
    await namespace.sendNumbers("sales", 20);
    await eventually(() => expect(seen.runs).toBe(60));

    proxy.stall();
    proxy.cut();
    await eventually(() => expect(seen.failed).toBe(60));
    await bus.close({ timeout: 100 });

    await namespace.holds(subscriptions[0]!, 20);
    expect(sockets.length).toBeGreaterThan(2);
    expect(sockets.filter(({ destroyed }) => !destroyed).length).toBe(0);
  });

  it("do not each open a socket on the user's client", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const { port } = namespace.emulator;
    await using proxy = await startFaultProxy({ host: "127.0.0.1", port });
    const sockets = socketsTo(proxy.port);
    const seen = { runs: 0, failed: 0 };
    const client = new ServiceBusClient(namespace.connectionString.replace(`:${port}`, `:${proxy.port}`));
    const pump = await ReceiveOnlyPump.start(client, "orders", {
      concurrency: 60,
      operationTimeout: "2s",
      on: { settlementFailed: () => seen.failed++ },
      async onMessage(_, { leaseLost }) {
        seen.runs++;
        await aborted(leaseLost);
      },
    });
    await namespace.sendNumbers("orders", 60);
    await eventually(() => expect(seen.runs).toBe(60));

    const stopping = pump.stop();
    proxy.stall();
    proxy.cut();
    await stopping;

    await namespace.holds("orders", 60);
    expect(seen.failed).toBe(60);
    expect(sockets.length).toBeGreaterThan(1);
    expect(sockets.length).toBeLessThan(10);
  });
});
