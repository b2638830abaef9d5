import type { CreateQueueOptions } from "@azure/service-bus";
import { describe, expect, it } from "vitest";
import { receiveOne, setUp } from "./harness.js";

const FOREVER = "P10675199DT2H48M5.4775807S";
const EXISTS = { statusCode: 409, code: "MessageEntityAlreadyExistsError" };
const NOT_FOUND = { code: "MessageEntityNotFoundError" };

async function all<Item>(items: AsyncIterable<Item>) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

describe("the admin API", () => {
  it("fills in Azure's defaults", async () => {
    const { admin } = await setUp();
    const shared = { status: "Active", defaultMessageTimeToLive: FOREVER, autoDeleteOnIdle: FOREVER };
    const receiving = { lockDuration: "PT1M", maxDeliveryCount: 10, deadLetteringOnMessageExpiration: false };
    const sending = { maxSizeInMegabytes: 1024, duplicateDetectionHistoryTimeWindow: "PT10M" };
    expect(await admin.createQueue("n")).toMatchObject({ name: "n", ...shared, ...receiving, ...sending });
    expect(await admin.createTopic("t")).toMatchObject({ name: "t", ...shared, ...sending });
    expect(await admin.createSubscription("t", "s")).toMatchObject({
      topicName: "t",
      ...shared,
      ...receiving,
    });
    expect(await all(admin.listRules("t", "s"))).toMatchObject([
      { name: "$Default", filter: { sqlExpression: "1=1" } },
    ]);
    expect(await admin.getNamespaceProperties()).toMatchObject({ messagingSku: "Standard" });
  });

  it("updates and deletes each kind", async () => {
    const { admin } = await setUp({ topics: [{ name: "t", subscriptions: ["s"] }] });
    await admin.updateQueue({
      ...(await admin.getQueue("q")),
      lockDuration: "PT90.5S",
      userMetadata: "<a & b>",
    });
    await admin.updateTopic({ ...(await admin.getTopic("t")), defaultMessageTimeToLive: "P1DT2H" });
    await admin.updateSubscription({ ...(await admin.getSubscription("t", "s")), maxDeliveryCount: 3 });
    const filter = { to: " 007 ", applicationProperties: { s: "ü<&>", n: 2, b: false, d: new Date(0) } };
    await admin.updateRule("t", "s", { ...(await admin.getRule("t", "s", "$Default")), filter });

    expect(await admin.getQueue("q")).toMatchObject({ lockDuration: "PT1M30.5S", userMetadata: "<a & b>" });
    expect(await admin.getTopic("t")).toMatchObject({ defaultMessageTimeToLive: "P1DT2H" });
    expect(await admin.getSubscription("t", "s")).toMatchObject({ maxDeliveryCount: 3 });
    expect(await admin.getRule("t", "s", "$Default")).toMatchObject({ filter });

    await admin.deleteRule("t", "s", "$Default");
    expect(await admin.ruleExists("t", "s", "$Default")).toBe(false);
    await admin.deleteSubscription("t", "s");
    expect(await admin.subscriptionExists("t", "s")).toBe(false);
    await admin.deleteTopic("t");
    expect(await admin.topicExists("t")).toBe(false);
    await admin.deleteQueue("q");
    expect(await admin.queueExists("q")).toBe(false);
    await expect(admin.deleteQueue("q")).rejects.toMatchObject(NOT_FOUND);
    await expect(admin.createSubscription("t", "s")).rejects.toMatchObject(NOT_FOUND);
  });

  it("ignores case, allows slashes, and has one set of names for queues and topics", async () => {
    const { admin, send, receiver } = await setUp({ topics: [{ name: "a/t", subscriptions: ["s"] }] });
    expect(await admin.createQueue("Sales/Orders")).toMatchObject({ name: "Sales/Orders" });
    await expect(admin.createQueue("sales/ORDERS")).rejects.toMatchObject(EXISTS);
    await expect(admin.createTopic("Q")).rejects.toMatchObject(EXISTS);
    await expect(admin.createSubscription("A/T", "S")).rejects.toMatchObject(EXISTS);
    await expect(admin.createRule("a/t", "s", "$default", { subject: "x" })).rejects.toMatchObject(EXISTS);
    expect(await admin.getSubscription("a/t", "s")).toMatchObject({
      topicName: "a/t",
      subscriptionName: "s",
    });
    await send("SALES/orders", "a");
    expect((await receiveOne(receiver("sales/orders"))).body).toBe("a");
  });

  it("lists in pages", async () => {
    const names = Array.from({ length: 205 }, (_, index) => `q${1000 + index}`);
    const { admin } = await setUp({ queues: names, topics: [{ name: "t", subscriptions: ["b", "a"] }, "u"] });
    expect((await all(admin.listQueues())).map(({ name }) => name)).toEqual(names);
    expect(await all(admin.listTopics())).toMatchObject([{ name: "t" }, { name: "u" }]);
    const pages = await all(admin.listSubscriptions("t").byPage({ maxPageSize: 1 }));
    expect(pages.map((page) => page.map((each) => each.subscriptionName))).toEqual([["a"], ["b"]]);
    expect(await all(admin.listSubscriptions("u"))).toEqual([]);
  });

  it("counts messages, and the bytes that they hold until they leave", async () => {
    const { admin, send, client, receiver } = await setUp();
    await send("q", 1, 2);
    const sender = client.createSender("q");
    const scheduled = await sender.scheduleMessages({ body: 3 }, new Date(Date.now() + 3_600_000));
    const holder = receiver();
    await holder.deadLetterMessage(await receiveOne(holder), {
      deadLetterReason: "r",
      deadLetterErrorDescription: "d",
    });
    const held = await receiveOne(holder);
    const counts = await admin.getQueueRuntimeProperties("q");
    expect(counts).toMatchObject({
      totalMessageCount: 3,
      activeMessageCount: 1,
      deadLetterMessageCount: 1,
      scheduledMessageCount: 1,
    });
    expect(counts.sizeInBytes).toBeGreaterThan(0);

    await holder.completeMessage(held);
    await sender.cancelScheduledMessages(scheduled);
    await receiveOne(receiver("q", { subQueueType: "deadLetter", receiveMode: "receiveAndDelete" }));
    expect(await admin.getQueueRuntimeProperties("q")).toMatchObject({
      totalMessageCount: 0,
      sizeInBytes: 0,
    });
  });

  it.each<[string, CreateQueueOptions, string]>([
    ["-a", {}, "must start and end"],
    ["a b", {}, "is invalid"],
    ["a".repeat(261), {}, "up to 260"],
    ["n", { lockDuration: "PT6M" }, "at most 5 minutes"],
    ["n", { lockDuration: "soon" }, "ISO 8601"],
    ["n", { maxDeliveryCount: 0 }, "MaxDeliveryCount"],
    ["n", { duplicateDetectionHistoryTimeWindow: "PT19S" }, "20 seconds"],
    ["n", { forwardTo: "N" }, "forward to itself"],
    ["n", { forwardDeadLetteredMessagesTo: "missing" }, "could not be found"],
    ["n", { requiresSession: true, forwardTo: "q" }, "requires sessions cannot have ForwardTo"],
    ["n", { authorizationRules: [{ claimType: "SharedAccessKey", keyName: "k" }] }, "at least one right"],
  ])("refuses bad queue %#", async (name, options, problem) => {
    const { admin } = await setUp({ queues: [] });
    await expect(admin.createQueue(name, options)).rejects.toThrow(problem);
    expect(await all(admin.listQueues())).toEqual([]);
  });

  it("refuses rules that it cannot evaluate, and settings that cannot change", async () => {
    const { admin } = await setUp({ topics: [{ name: "t", subscriptions: ["s"] }] });
    const sql = { sqlExpression: "price >" };
    await expect(admin.createRule("t", "s", "r", sql)).rejects.toThrow("Expected a value at character 8");
    await expect(
      admin.createSubscription("t", "n", { defaultRuleOptions: { name: "r", filter: sql } }),
    ).rejects.toThrow("error parsing the SQL filter");
    expect(await admin.subscriptionExists("t", "n")).toBe(false);
    await expect(
      admin.createRule("t", "s", "r", { subject: "x" }, { sqlExpression: "SET a" }),
    ).rejects.toThrow("error parsing the SQL action");
    await expect(admin.createRule("t", "s", "r", {})).rejects.toThrow("at least one");
    await expect(admin.createSubscription("t", "s".repeat(51))).rejects.toThrow("up to 50");
    await expect(
      admin.updateQueue({ ...(await admin.getQueue("q")), requiresDuplicateDetection: true }),
    ).rejects.toThrow("cannot be changed");
  });
});
