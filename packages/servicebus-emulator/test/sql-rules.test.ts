import type { ServiceBusEmulatorOptions } from "@ackord/servicebus-emulator";
import type { ServiceBusMessage } from "@azure/service-bus";
import { describe, expect, it } from "vitest";
import { bodies, receiveOne, setUp } from "./harness.js";

const S = "t/Subscriptions/s";
const sql = (sqlExpression: string) => ({ sqlExpression });

async function setUpRules(options: ServiceBusEmulatorOptions = {}) {
  const scene = await setUp({ topics: [{ name: "t", subscriptions: ["s"] }], ...options });
  await scene.admin.deleteRule("t", "s", "$Default");
  return {
    ...scene,
    rule: (name: string, filter: string, action = "") =>
      scene.admin.createRule("t", "s", name, sql(filter), sql(action)),
    publish: (...messages: ServiceBusMessage[]) => scene.client.createSender("t").sendMessages(messages),
  };
}

const withN = (n: number | string) => ({ body: n, applicationProperties: { n } });

describe("a SQL rule", () => {
  it("keeps its text and parameters through the admin API, and filters by them", async () => {
    const { admin, publish, peek } = await setUpRules();
    const filter = {
      sqlExpression: "n < @most AND sys.Label = @label AND at > @since AND 'a&b' <> ''",
      sqlParameters: { "@most": 5, "@label": "<é>", "@since": new Date(1000) as unknown as string },
    };
    const action = { sqlExpression: "SET ok = @ok", sqlParameters: { "@ok": true } };
    const rule = await admin.createRule("t", "s", "r", filter, action);
    expect(rule).toEqual({ name: "r", filter, action });
    expect(await admin.updateRule("t", "s", rule)).toEqual(rule);
    await expect(admin.updateRule("t", "s", { ...rule, filter: sql("n <") })).rejects.toMatchObject({
      statusCode: 400,
    });
    const at = new Date(2000);
    await publish(...[4, 5].map((n) => ({ body: n, subject: "<é>", applicationProperties: { n, at } })));
    expect(await peek(S)).toMatchObject([{ body: 4, applicationProperties: { ok: true } }]);
  });

  it("is made, refused and listed by the rule manager", async () => {
    const { client, publish, peek } = await setUpRules();
    const manager = client.createRuleManager("t", "s");
    await manager.createRule("a", sql("N > 1"));
    await manager.createRule("b", { applicationProperties: { n: 1 } }, sql("Set sys.To = 'b'"));
    await expect(manager.createRule("c", sql("n >"))).rejects.toThrow("error parsing the SQL filter");
    const rules = [];
    for await (const rule of manager.listRules()) rules.push(rule);
    expect(rules).toMatchObject([{ filter: sql("N > 1"), action: {} }, { action: sql("Set sys.To = 'b'") }]);
    await publish(withN(0), withN(1), withN(2));
    expect((await peek(S)).map(({ body, to }) => `${body} to ${to}`)).toEqual(["1 to b", "2 to undefined"]);
  });

  it("with an action makes a copy of its own, and those without share one", async () => {
    const { rule, publish, peek } = await setUpRules();
    await rule("set", "n = 1", "SET N = n + 1; SET sys.TimeToLive = '00:01:00'; SET sys.ContentType = 'a/b'");
    await rule("remove", "n = 1", "REMOVE n");
    await rule("plain", "n = 1");
    await rule("plain2", "n > 0");
    await publish({ ...withN(1), messageId: "m", partitionKey: "k", timeToLive: 600_000 });
    const copies = await peek(S);
    expect(copies.map((each) => each.applicationProperties)).toEqual([
      { n: 1 },
      { n: 2, RuleName: "set" },
      { RuleName: "remove" },
    ]);
    expect(copies).toMatchObject([
      { timeToLive: 600_000 },
      { timeToLive: 60_000, contentType: "a/b" },
      { body: 1, messageId: "m", partitionKey: "k", timeToLive: 600_000 },
    ]);
  });

  it("can give a message its session, or schedule it where it is forwarded", async () => {
    const { admin, client, publish, peek } = await setUpRules();
    const acting = (action: string) => ({ name: "r", filter: sql("1=1"), action: sql(action) });
    await admin.createSubscription("t", "keyed", {
      requiresSession: true,
      defaultRuleOptions: acting("SET sys.SessionId = 'k' + n"),
    });
    await admin.createSubscription("t", "later", {
      forwardTo: "q",
      defaultRuleOptions: acting("SET sys.ScheduledEnqueueTimeUtc = sys.ExpiresAtUtc"),
    });
    await publish({ ...withN(1), timeToLive: 600_000 });
    expect(await receiveOne(await client.acceptNextSession("t", "keyed"))).toMatchObject({ sessionId: "k1" });
    expect(await peek()).toMatchObject([{ state: "scheduled" }]);
  });

  it.each([true, false])("that fails on a message dead-letters it: %s", async (deadLetters) => {
    const { admin, rule, publish, peek } = await setUpRules();
    const subscription = await admin.getSubscription("t", "s");
    await admin.updateSubscription({
      ...subscription,
      deadLetteringOnFilterEvaluationExceptions: deadLetters,
    });
    await admin.createSubscription("t", "other");
    await rule("divides", "10 / n = 5");
    await rule("rescues", "sys.Label = 'keep'");
    await rule("acts", "sys.Label = 'act'", "SET a = 1; SET b = n / 0");
    await publish(withN(0), withN(2), { ...withN("text"), subject: "keep" }, { ...withN(1), subject: "act" });
    expect(bodies(await peek(S))).toEqual([2, "text"]);
    expect(await peek("t/Subscriptions/other")).toHaveLength(4);
    const dead = (await peek(`${S}/$DeadLetterQueue`)).map((each) => each.applicationProperties);
    const failure = (n: number, name: string) => ({
      n,
      DeadLetterReason: "FilterException",
      DeadLetterErrorDescription: `The rule '${name}' failed. Division by zero.`,
    });
    expect(dead).toEqual(deadLetters ? [failure(0, "divides"), failure(1, "acts")] : []);
  });

  it("counts against its topic's limit, and an update that would pass it keeps the old rule", async () => {
    const limits = { sqlFiltersPerTopic: 1, correlationFiltersPerTopic: 1 };
    const { admin, rule } = await setUpRules({ limits });
    await rule("a", "n = 1");
    await expect(rule("a", "n = 1")).rejects.toMatchObject({ statusCode: 409 });
    await admin.createSubscription("t", "other");
    await expect(admin.createRule("t", "other", "b", sql("n = 2"))).rejects.toThrow("limit of 1 SQL filters");
    const kept = await admin.createRule("t", "other", "b", { subject: "x" });
    await expect(admin.createRule("t", "s", "c", { subject: "y" })).rejects.toThrow("1 correlation filters");
    const changed = { ...kept, filter: sql("n = 2") };
    await expect(admin.updateRule("t", "other", changed)).rejects.toThrow("limit of 1");
    await admin.deleteSubscription("t", "s");
    expect(await admin.updateRule("t", "other", changed)).toMatchObject({ filter: changed.filter });
  });
});
