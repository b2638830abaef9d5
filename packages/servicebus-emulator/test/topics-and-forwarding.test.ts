import { describe, expect, it } from "vitest";
import { bodies, receiveOne, setUp } from "./harness.js";

const withTopic = (...subscriptions: string[]) => setUp({ topics: [{ name: "t", subscriptions }] });

describe("a topic", () => {
  it("gives each subscription a copy that is settled on its own", async () => {
    const { send, client, peek } = await withTopic("a", "b");
    await send("t", "event");
    const a = client.createReceiver("t", "a");
    await a.deadLetterMessage(await receiveOne(a));
    expect(bodies(await peek("t/Subscriptions/a/$DeadLetterQueue"))).toEqual(["event"]);
    expect(await peek("t/Subscriptions/b")).toMatchObject([{ body: "event", deadLetterReason: undefined }]);
  });

  it("accepts and discards what no subscription wants", async () => {
    const { send, admin } = await withTopic();
    await admin.createSubscription("t", "none", {
      defaultRuleOptions: { name: "never", filter: { sqlExpression: "1=0" } },
    });
    await send("t", "event");
    expect(await admin.getTopicRuntimeProperties("t")).toMatchObject({
      sizeInBytes: 0,
      subscriptionCount: 1,
    });
  });

  it("matches all of a correlation filter, by case and type, with one copy for several rules", async () => {
    const { client, admin, peek } = await withTopic("s");
    await admin.deleteRule("t", "s", "$Default");
    const applicationProperties = { n: 1, ok: true, at: new Date(5000) };
    await admin.createRule("t", "s", "orders", { subject: "Order", applicationProperties });
    await admin.createRule("t", "s", "mine", { correlationId: "c" });
    await client.createSender("t").sendMessages([
      { body: "first rule", subject: "Order", applicationProperties },
      { body: "both rules", subject: "Order", applicationProperties, correlationId: "c" },
      { body: "wrong case", subject: "order", applicationProperties },
      { body: "wrong type", subject: "Order", applicationProperties: { ...applicationProperties, n: "1" } },
      { body: "no properties", subject: "Order" },
    ]);
    expect(bodies(await peek("t/Subscriptions/s"))).toEqual(["first rule", "both rules"]);
  });

  it("has rules that the rule manager can change over AMQP", async () => {
    const { client, admin } = await withTopic("s");
    const manager = client.createRuleManager("t", "s");
    const filter = { subject: "Order", contentType: "text/plain", applicationProperties: { n: 1.5 } };
    await manager.createRule("orders", filter);
    await manager.createRule("zero", { sqlExpression: "1=0" });
    await manager.deleteRule("$Default");
    const rules = [];
    for await (const rule of manager.listRules()) rules.push(rule);
    expect(rules).toMatchObject([
      { name: "orders", filter },
      { name: "zero", filter: { sqlExpression: "1=0" } },
    ]);
    expect(await admin.getRule("t", "s", "orders")).toMatchObject({ filter });
    await expect(manager.createRule("orders", filter)).rejects.toMatchObject({
      code: "MessagingEntityAlreadyExists",
    });
  });

  it("cannot be received from, nor its subscription sent to", async () => {
    const { send, receiver } = await withTopic("s");
    await expect(receiveOne(receiver("t"))).rejects.toThrow("Use a subscription");
    await expect(send("t/Subscriptions/s", 1)).rejects.toThrow("only to a queue or a topic");
  });
});

describe("forwarding", () => {
  it("moves a subscription's messages to a queue, and bars receivers", async () => {
    const { send, admin, receiver, peek } = await withTopic();
    await admin.createSubscription("t", "s", { forwardTo: "q" });
    await send("t", "event");
    expect(bodies(await peek())).toEqual(["event"]);
    await expect(receiveOne(receiver("t/Subscriptions/s"))).rejects.toThrow("auto-forwarding enabled");
    await expect(peek("t/Subscriptions/s")).rejects.toThrow("auto-forwarding enabled");
  });

  it.each(["work", "t/Subscriptions/s"])(
    "moves the dead letters of %s, naming their source",
    async (path) => {
      const { send, admin, receiver, peek } = await withTopic();
      const options = { forwardDeadLetteredMessagesTo: "q", maxDeliveryCount: 1 };
      await admin.createQueue("work", options);
      await admin.createSubscription("t", "s", options);
      await send(path.split("/")[0]!, "a");
      const holder = receiver(path);
      await holder.abandonMessage(await receiveOne(holder));
      expect(await peek()).toMatchObject([
        { body: "a", deadLetterSource: path, deadLetterReason: "MaxDeliveryCountExceeded", deliveryCount: 0 },
      ]);
    },
  );

  it("moves what was already waiting when it is switched on", async () => {
    const { send, admin, peek } = await setUp({ queues: ["q", "old"] });
    await send("old", 1, 2);
    await admin.updateQueue({ ...(await admin.getQueue("old")), forwardTo: "q" });
    expect(bodies(await peek())).toEqual([1, 2]);
  });

  it("dead-letters at the source when the destination has gone", async () => {
    const { send, admin, peek } = await setUp();
    await admin.createQueue("source", { forwardTo: "q" });
    await admin.deleteQueue("q");
    await send("source", "a");
    expect(await peek("source/$DeadLetterQueue")).toMatchObject([
      { body: "a", deadLetterErrorDescription: expect.stringContaining("could not be found") },
    ]);
  });

  it("ends a loop after four hops", async () => {
    const { send, admin, peek } = await setUp();
    await admin.createQueue("back", { forwardTo: "q" });
    await admin.updateQueue({ ...(await admin.getQueue("q")), forwardTo: "back" });
    await send("q", "a");
    expect(await peek("q/$DeadLetterQueue")).toMatchObject([
      { deadLetterReason: "MaxTransferHopCountExceeded" },
    ]);
  });
});
