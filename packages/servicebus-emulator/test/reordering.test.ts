import type { ServiceBusEmulatorOptions } from "@ackord/servicebus-emulator";
import { describe, expect, it, vi } from "vitest";
import { bodies, freezeClock, receive, setUp } from "./harness.js";

const NUMBERS = Array.from({ length: 30 }, (_, index) => index);
const reorder = { seed: 1 };

function expectDisturbed(order: unknown[]) {
  expect(order).not.toEqual(NUMBERS);
  expect((order as number[]).toSorted((a, b) => a - b)).toEqual(NUMBERS);
}

async function forwardIntoSession(options: ServiceBusEmulatorOptions) {
  const { admin, client } = await setUp({ queues: [{ name: "q", requiresSession: true }], ...options });
  await admin.createQueue("source", { forwardTo: "q" });
  await client.createSender("source").sendMessages(NUMBERS.map((body) => ({ body, sessionId: "a" })));
  return bodies(await receive(await client.acceptNextSession("q"), NUMBERS.length));
}

describe("reorder", () => {
  it("disturbs forwarded messages as its seed says, and loses none", async () => {
    const order = await forwardIntoSession({ reorder });
    expectDisturbed(order);
    expect(await forwardIntoSession({ reorder })).toEqual(order);
    expect(await forwardIntoSession({ reorder: { seed: 2 } })).not.toEqual(order);
    expect(await forwardIntoSession({})).toEqual(NUMBERS);
  });

  it("disturbs partitions and unordered topics, and leaves the order that Azure promises", async () => {
    const { admin, client, send, receiver } = await setUp({
      reorder,
      queues: ["q", { name: "split", enablePartitioning: true }],
      topics: [{ name: "ordered", subscriptions: ["s"] }],
    });
    await admin.createTopic("unordered", { supportOrdering: false });
    await admin.createSubscription("unordered", "s");
    const orderAt = async (path: string) => bodies(await receive(receiver(path), NUMBERS.length));
    for (const path of ["q", "split", "ordered", "unordered"]) await send(path, ...NUMBERS);
    expect(await orderAt("q")).toEqual(NUMBERS);
    expect(await orderAt("ordered/Subscriptions/s")).toEqual(NUMBERS);
    expectDisturbed(await orderAt("split"));
    expectDisturbed(await orderAt("unordered/Subscriptions/s"));
    await client.createSender("split").sendMessages(NUMBERS.map((body) => ({ body, partitionKey: "k" })));
    expect(await orderAt("split")).toEqual(NUMBERS);
  });

  it("disturbs scheduled messages that fall due together", async () => {
    const { client, receiver, peek } = await setUp({ reorder });
    freezeClock();
    const messages = NUMBERS.map((body) => ({ body }));
    await client.createSender("q").scheduleMessages(messages, new Date(Date.now() + 10));
    expect(bodies(await peek())).toEqual(NUMBERS);
    vi.useRealTimers();
    expectDisturbed(bodies(await receive(receiver(), NUMBERS.length)));
  });
});
