import { defineEndpoint, defineMessage, inspectOutbox, memoryStore } from "@ackord/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { emulatedNamespace, eventually } from "./namespace.js";

const Charged = defineMessage("charged", z.number());

it("rows are relayed only on their namespace, to the entities that their writer chose", async () => {
  await using ours = await emulatedNamespace();
  await using other = await emulatedNamespace();
  const [outbox, got] = [memoryStore(), []];
  const mapping = { types: { charged: { topic: "finance" } }, endpoints: { ledger: { queue: "books" } } };
  await ours.bus({ endpoints: [defineEndpoint("ledger").on(Charged, (n) => got.push(n))] }, mapping);
  const billing = await ours.bus({ outbox, startAfter: new Promise(() => {}) }, mapping);
  await billing.transaction(async (_, messages) => {
    await messages.publish(Charged, 1);
    await messages.send("ledger", Charged, 2);
  });

  const stranger = await other.bus({ outbox, on: { critical() {} } });
  await eventually(() => expect(stranger.health().outbox.reason).toMatch(/2 for "servicebus localhost:\d+"/));
  await ours.bus({ outbox });
  await eventually(() => expect(got.toSorted((a, b) => a - b)).toEqual([1, 2]));
  expect(await inspectOutbox(outbox).stranded()).toEqual([]);
});
