import { azureServiceBus } from "@ackord/azure-servicebus";
import { applyTopology, defineEndpoint, defineMessage } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { emulatedNamespace, eventually, range } from "./namespace.js";

const Plain = defineMessage("deposited", z.number());
const Keyed = defineMessage("deposited", z.number(), { key: () => "a" });
const OnTopic = defineMessage("deposited", z.number(), { key: () => "a", topic: "accounts" });

test("a live endpoint becomes ordered, by the manual's steps, with nothing lost", async () => {
  await using namespace = await emulatedNamespace();
  const { connectionString } = namespace;
  const runs: [number, string][] = [];
  const ledger = (ordered: boolean) =>
    defineEndpoint("ledger", { ordered }).on(Keyed, (n, ctx) => void runs.push([n, ctx.idempotencyKey]));
  const mapping = { endpoints: { ledger: { queue: "ledger-ordered", subscriptionName: "ledger-ordered" } } };
  const before = await namespace.bus({ endpoints: [ledger(false)] });
  await before.publish(Plain, 0);

  await before.publish(Keyed, 1);
  await applyTopology({
    transport: azureServiceBus({ connectionString, ...mapping }),
    endpoints: [ledger(true)],
  });
  await before.publish(Keyed, 2);
  await namespace.admin.deleteSubscription("ackord.deposited", "ledger");
  await before.publish(Keyed, 3);
  await before.send("ledger", Keyed, 4);
  const sender = await namespace.bus({}, mapping);
  await sender.send("ledger", Keyed, 5);
  await namespace.holds("ledger", 0);
  await before.close();
  await namespace.bus({ endpoints: [ledger(true)] }, mapping);

  await eventually(() =>
    expect(runs.map(([n]) => n).toSorted((a, b) => a - b)).toEqual([0, 1, 2, 2, 3, 4, 5]),
  );
  // The one that came both ways has one idempotency key, so an inbox applies it once.
  expect(new Set(runs.map(([, key]) => key)).size).toBe(6);
});

test.for([false, true])(
  "a live type gets a topic, with nothing lost or doubled (ordered: %s)",
  async (ordered) => {
    await using namespace = await emulatedNamespace();
    const seen: number[] = [];
    const ledger = (type: typeof Keyed) =>
      defineEndpoint("ledger", { ordered }).on(type, (n) => void seen.push(n));
    const before = await namespace.bus({ endpoints: [ledger(Keyed)] });
    const publisher = await namespace.bus();
    await publisher.publish(Keyed, 0);

    const transport = azureServiceBus({ connectionString: namespace.connectionString });
    await applyTopology({ transport, endpoints: [ledger(OnTopic)] });
    await publisher.publish(OnTopic, 1);
    await publisher.publish(Keyed, 2);
    await before.close();
    await publisher.publish(Keyed, 3);
    await namespace.bus({ endpoints: [ledger(OnTopic)] });
    await publisher.publish(OnTopic, 4);

    await eventually(() => expect(seen.toSorted((a, b) => a - b)).toEqual(range(5)));
  },
);
