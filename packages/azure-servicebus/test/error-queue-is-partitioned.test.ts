import { defineEndpoint, defineMessage } from "@ackord/core";
import { describe, it } from "vitest";
import { z } from "zod";
import { emulatedNamespace, eventually, range } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.number());
const queues = ["billing", "billing.error"].map((name) => ({ name, enablePartitioning: true }));
const numbered = (count: number) =>
  range(count).map((n) => ({ body: n, messageId: String(n), subject: "orders.placed" }));
const sorted = (numbers: unknown[]) => numbers.map(Number).sort((a, b) => a - b);

describe.concurrent("a partitioned error queue", () => {
  it("is listed whole by two readers at once, with more than a page in one partition", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues });
    const messages = numbered(340);
    await namespace.send("billing.error", messages.slice(0, 40));
    await namespace.send(
      "billing.error",
      messages.slice(40).map((one) => ({ ...one, partitionKey: "busy" })),
    );
    const buses = [await namespace.bus(), await namespace.bus()];

    const lists = await Promise.all(buses.map((bus) => bus.failed("billing").list({ limit: 1000 })));

    for (const list of lists) expect(sorted(list.map(({ id }) => id))).toEqual(range(340));
  });

  it("has one message discarded and the rest replayed, with its queue's dead letters", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues });
    const messages = numbered(8);
    await namespace.send("billing.error", messages.slice(0, 5));
    await namespace.send("billing", messages.slice(5));
    const receiver = namespace.receiver("billing");
    for (const message of await receiver.receiveMessages(3)) await receiver.deadLetterMessage(message);
    const seen: number[] = [];
    const bus = await namespace.bus({
      endpoints: [defineEndpoint("billing").on(Placed, (n) => void seen.push(n))],
    });
    const failed = bus.failed("billing");

    expect(await failed.discard({ ids: ["3"] })).toBe(1);
    expect(await failed.replay({ all: true })).toBe(7);

    await eventually(() => expect(sorted(seen)).toEqual([0, 1, 2, 4, 5, 6, 7]));
    expect(await failed.list()).toEqual([]);
  });
});
