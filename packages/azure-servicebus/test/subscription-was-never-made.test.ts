import { azureServiceBus } from "@ackord/azure-servicebus";
import { applyTopology, defineEndpoint, defineMessage } from "@ackord/core";
import { describe, it } from "vitest";
import { z } from "zod";
import { VirtualClock } from "../../testkit/src/virtual-clock.js";
import { emulatedNamespace, eventually } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.number(), { key: String });
const Paid = defineMessage("orders.paid", z.number(), { key: String });
const SHARED = { types: { "orders.placed": { topic: "sales" }, "orders.paid": { topic: "sales" } } };

describe.concurrent('a handler that is added under topology "existing"', () => {
  it.for([
    { lacks: "topic", publishes: [], ordered: false, mapping: {} },
    { lacks: "subscription", publishes: [Paid], ordered: false, mapping: {} },
    { lacks: "session subscription", publishes: [Paid], ordered: true, mapping: {} },
    { lacks: "rule", publishes: [], ordered: false, mapping: SHARED },
  ])("is named while it lacks its $lacks", async ({ publishes, ordered, mapping }, { expect }) => {
    await using namespace = await emulatedNamespace();
    const transport = azureServiceBus({ connectionString: namespace.connectionString, ...mapping });
    const connectionString = namespace.emulator.connectionStringFor(["Send", "Listen"]);
    const seen: number[] = [];
    const before = () => defineEndpoint("billing", { ordered }).on(Placed, () => {});
    const endpoints = [before().on(Paid, (n) => void seen.push(n))];
    const start = () => namespace.bus({ topology: "existing", endpoints }, { connectionString, ...mapping });
    await applyTopology({ transport, endpoints: [before()], publishes });

    await expect(start()).rejects.toMatchObject({
      permanent: true,
      message: expect.stringMatching(/"billing" would get no publish of "orders.paid", since [^,]*$/),
    });

    await applyTopology({ transport, endpoints });
    await (await start()).publish(Paid, 1);
    await eventually(() => expect(seen).toEqual([1]));
  });

  it.for([
    ["is only sent to", "billing", {}],
    ["reads the user's queue", "legacy", { endpoints: { billing: { queue: "legacy" } } }],
  ] as const)(
    "needs no subscription while it %s, until its topic appears",
    async ([, queue, mapping], { expect }) => {
      await using namespace = await emulatedNamespace({ queues: [queue, "billing.error"] });
      const clock = new VirtualClock();
      const { connectionString } = namespace;
      const driver = azureServiceBus({ connectionString, ...mapping }).createDriver({
        clock,
        topology: "existing",
      });
      const losses: Error[] = [];
      const listener = { deliver() {}, leaseLost() {}, lost: (error: Error) => void losses.push(error) };
      const endpoint = { name: "billing", types: ["orders.paid"], maxDeliveries: 10 };
      const open = () =>
        driver.openReceiver(
          endpoint,
          { concurrency: 1, prefetch: undefined },
          listener,
          new AbortController().signal,
          () => {},
        );
      const receiver = await open();
      await namespace.admin.createTopic("ackord.orders.paid");

      await clock.advance("30s");

      await eventually(() =>
        expect(losses).toMatchObject([{ message: expect.stringContaining('"orders.paid"') }]),
      );
      await expect(open()).rejects.toThrow('no publish of "orders.paid"');
      await receiver.close();
      await driver.close(AbortSignal.abort());
    },
  );
});
