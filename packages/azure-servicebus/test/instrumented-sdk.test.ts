import { defineMessage } from "@ackord/core";
import type { ServiceBusSender } from "@azure/service-bus";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { emulatedNamespace, range } from "./namespace.js";
import type { Namespace } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.number());

async function prototypes({ client }: Namespace) {
  const sender = client.createSender("billing");
  onTestFinished(() => void vi.restoreAllMocks());
  return {
    sender: Object.getPrototypeOf(sender) as ServiceBusSender,
    batch: Object.getPrototypeOf(await sender.createMessageBatch()),
  };
}

describe("when something wraps the SDK", () => {
  it("a header that it adds to one message reaches no other", async () => {
    await using namespace = await emulatedNamespace({ queues: ["billing"] });
    const { sender } = await prototypes(namespace);
    const sendMessages = Reflect.get(sender, "sendMessages");
    vi.spyOn(sender, "sendMessages").mockImplementationOnce(function (message, options) {
      message.applicationProperties.traced = "yes";
      return sendMessages.call(this, message, options);
    });
    const bus = await namespace.bus();
    const headers = { tenant: "acme" };

    for (const n of range(3)) await bus.send("billing", Placed, n, { headers });

    const stored = await namespace.peek("billing");
    expect(stored.map(({ applicationProperties }) => applicationProperties?.traced)).toEqual([
      "yes",
      undefined,
      undefined,
    ]);
  });

  it("a field or a number that it adds to a single message is sent", async () => {
    await using namespace = await emulatedNamespace({ queues: ["billing"] });
    const { sender } = await prototypes(namespace);
    const sendMessages = Reflect.get(sender, "sendMessages");
    const additions = [{ to: "audit" }, { applicationProperties: { hops: 3 } }];
    vi.spyOn(sender, "sendMessages").mockImplementation(function (message, options) {
      return sendMessages.call(this, Object.assign(message, additions[Number(message.body)]), options);
    });
    const bus = await namespace.bus();

    for (const n of range(2)) await bus.send("billing", Placed, n);

    expect(await namespace.peek("billing")).toMatchObject(additions);
  });

  it("a header that it adds to each message of a batch reaches each", async () => {
    await using namespace = await emulatedNamespace({ queues: ["billing"] });
    const { batch } = await prototypes(namespace);
    const { tryAddMessage } = batch;
    vi.spyOn(batch, "tryAddMessage").mockImplementation(function (message) {
      message.applicationProperties.span = String(message.body);
      return tryAddMessage.call(this, message);
    });
    const bus = await namespace.bus();

    await Promise.all(range(10).map((n) => bus.send("billing", Placed, n)));

    const stored = await namespace.peek("billing");
    expect(stored.map(({ applicationProperties }) => Number(applicationProperties?.span))).toEqual(range(10));
  });

  it("no message is confirmed unsent, though a batch keeps its messages another way", async () => {
    await using namespace = await emulatedNamespace({ queues: ["billing"] });
    const { sender } = await prototypes(namespace);
    const createMessageBatch = Reflect.get(sender, "createMessageBatch");
    vi.spyOn(sender, "createMessageBatch").mockImplementation(async function (options) {
      const batch = await createMessageBatch.call(this, options);
      return new Proxy(batch, {
        get(_, name) {
          if (name === "_encodedMessages") return [...batch[name]];
          return typeof batch[name] === "function" ? batch[name].bind(batch) : batch[name];
        },
      });
    });
    const bus = await namespace.bus();

    await Promise.all(range(10).map((n) => bus.send("billing", Placed, n)));

    expect((await namespace.peek("billing")).map(({ body }) => Number(body))).toEqual(range(10));
  });
});
