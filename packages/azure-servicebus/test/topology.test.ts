import { azureServiceBus } from "@ackord/azure-servicebus";
import { applyTopology, defineEndpoint, defineMessage, describeTopology } from "@ackord/core";
import { NoAccessError, systemClock } from "@ackord/core/adapter";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { anyNamespace, emulatedNamespace, eventually, range } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.number());
const Charged = defineMessage("billing.charged", z.number());
const NOWHERE = "Endpoint=sb://127.0.0.1:1;SharedAccessKeyName=name;SharedAccessKey=key";

describe('with topology "create"', () => {
  it("queues and subscriptions allow many deliveries, and forward their dead letters", async () => {
    await using namespace = await anyNamespace();
    const name = namespace.name("billing");
    const Type = defineMessage(namespace.name("placed"), z.number());

    await namespace.bus({ endpoints: [defineEndpoint(name).on(Type, () => {})] }, { lockDuration: "30s" });

    const toErrorQueue = { forwardDeadLetteredMessagesTo: expect.stringMatching(`${name}.error$`) };
    expect(await namespace.admin.getQueue(name)).toMatchObject({
      lockDuration: "PT30S",
      maxDeliveryCount: 1000,
      deadLetteringOnMessageExpiration: true,
      ...toErrorQueue,
    });
    expect(await namespace.admin.getSubscription(`ackord.${Type.type}`, name)).toMatchObject({
      forwardTo: expect.stringMatching(`${name}$`),
      ...toErrorQueue,
    });
    expect(await namespace.admin.getQueue(`${name}.error`)).toMatchObject({ maxDeliveryCount: 2 ** 31 - 1 });
  });

  it("concurrent starts do not collide, and an existing queue is used as it is", async () => {
    await using namespace = await anyNamespace();
    const name = await namespace.queue("billing", { maxDeliveryCount: 7 });
    const Type = defineMessage(namespace.name("placed"), z.number());
    const seen: number[] = [];
    const endpoints = [defineEndpoint(name).on(Type, (n) => void seen.push(n))];

    const [bus] = await Promise.all(range(3).map(() => namespace.bus({ endpoints })));
    await bus!.publish(Type, 1);

    await eventually(() => expect(seen).toEqual([1]));
    expect((await namespace.admin.getQueue(name)).maxDeliveryCount).toBe(7);
  });

  it("the first publish creates its topic, and a mandatory one needs a subscription", async () => {
    await using namespace = await anyNamespace();
    const Type = defineMessage(namespace.name("placed"), z.number());
    const topic = `ackord.${Type.type}`;
    const bus = await namespace.bus();
    const unroutable = {
      outcome: "unroutable",
      message: expect.stringContaining(`"${topic}" has no subscription`),
    };

    await expect(bus.publish(Type, 0, { mandatory: true })).rejects.toMatchObject(unroutable);
    await Promise.all(range(10).map((n) => bus.publish(Type, n)));
    await expect(bus.publish(Type, 0, { mandatory: true })).rejects.toMatchObject(unroutable);
    await namespace.admin.createSubscription(topic, "audit");
    await bus.publish(Type, 42, { mandatory: true });

    expect((await namespace.peek({ topic, subscription: "audit" })).map(({ body }) => Number(body))).toEqual([
      42,
    ]);
  });

  it("a deleted queue comes back, and its endpoint receives again", async () => {
    await using namespace = await emulatedNamespace();
    const seen: number[] = [];
    let ups = 0;
    const bus = await namespace.bus({
      endpoints: [defineEndpoint("billing").on(Placed, (n) => void seen.push(n))],
    });
    bus.on("up", () => ups++);

    await namespace.admin.deleteQueue("billing");
    await eventually(() => expect(ups).toBe(1));
    await bus.publish(Placed, 1);

    await eventually(() => expect(seen).toEqual([1]));
  });

  it("a key without Manage is told what to do", async () => {
    await using namespace = await emulatedNamespace();
    const connectionString = namespace.emulator.connectionStringFor(["Send", "Listen"]);
    const endpoints = [defineEndpoint("billing").on(Placed, () => {})];

    await expect(namespace.bus({ endpoints }, { connectionString })).rejects.toThrow('topology: "existing"');
    const bus = await namespace.bus(
      { endpoints },
      { connectionString, adminConnectionString: namespace.connectionString },
    );
    expect(bus.health().ok).toBe(true);
  });
});

describe('with topology "existing" and no Manage right', () => {
  it("everything works on what applyTopology created, except a mandatory publish", async () => {
    await using namespace = await emulatedNamespace();
    let failing = true;
    const billing = defineEndpoint("billing", { retry: { immediate: 0, delayed: [10] } }).on(
      Placed,
      (n, context) => {
        if (failing) throw new Error("no");
        context.publish(Charged, n);
      },
    );
    const transport = azureServiceBus({ connectionString: namespace.connectionString });
    await applyTopology({ transport, endpoints: [billing], publishes: [Charged] });
    await namespace.admin.createSubscription("ackord.billing.charged", "audit");
    const connectionString = namespace.emulator.connectionStringFor(["Send", "Listen"]);
    const bus = await namespace.bus({ endpoints: [billing], topology: "existing" }, { connectionString });

    await bus.publish(Placed, 1);
    await namespace.holds("billing.error", 1);
    failing = false;
    expect(await bus.failed("billing").replay()).toBe(1);

    await namespace.holds({ topic: "ackord.billing.charged", subscription: "audit" }, 1);
    await expect(bus.publish(Placed, 2, { mandatory: true })).rejects.toMatchObject({
      outcome: "not-sent",
      message: expect.stringContaining("Manage right"),
    });
  });

  it("a count that is not allowed is told apart from a queue that is missing", async () => {
    await using namespace = await emulatedNamespace();
    const failureOfCount = async (connectionString: string) => {
      const context = { clock: systemClock, topology: "existing", misconfigured() {} } as const;
      const driver = azureServiceBus({ connectionString }).createDriver(context);
      const { signal } = new AbortController();
      const failure = await driver.features.counts?.of("billing", signal).catch((error: unknown) => error);
      await driver.close(signal);
      return failure;
    };

    const refused = await failureOfCount(namespace.emulator.connectionStringFor(["Send", "Listen"]));
    expect(refused).toBeInstanceOf(NoAccessError);
    const missing = await failureOfCount(namespace.connectionString);
    expect(missing).toMatchObject({ permanent: true });
    expect(missing).not.toBeInstanceOf(NoAccessError);
  });

  it.for([
    [[], 'the queue "billing" does not exist'],
    [["billing"], 'the queue "billing.error" does not exist'],
    [["billing", "billing.error"], 'the subscription "old" of the topic "sales" does not exist'],
  ] as const)("a missing entity is named: %j", async ([queues, message]) => {
    await using namespace = await emulatedNamespace({ queues });

    const connecting = namespace.bus(
      { endpoints: [defineEndpoint("billing").on(Placed, () => {})], topology: "existing" },
      { endpoints: { billing: { subscriptions: [{ topic: "sales", subscription: "old" }] } } },
    );

    await expect(connecting).rejects.toThrow(message);
  });

  it("a missing topic is named, and not created", async () => {
    await using namespace = await emulatedNamespace();
    const bus = await namespace.bus({ topology: "existing" });

    await expect(bus.publish(Placed, 1)).rejects.toMatchObject({
      outcome: "unroutable",
      message: expect.stringContaining('the topic "ackord.orders.placed" does not exist'),
    });
    expect(await namespace.admin.topicExists("ackord.orders.placed")).toBe(false);
  });

  it("a key that can only listen connects, and its sends are rejected", async () => {
    await using namespace = await emulatedNamespace({ queues: ["billing", "billing.error"] });
    const bus = await namespace.bus(
      { endpoints: [defineEndpoint("billing").on(Placed, () => {})], topology: "existing" },
      { connectionString: namespace.emulator.connectionStringFor(["Listen"]) },
    );

    await expect(bus.send("billing", Placed, 1)).rejects.toMatchObject({
      outcome: "rejected",
      retryable: false,
    });
  });
});

describe("existing entities", () => {
  it("an endpoint reads subscriptions, and its retries and replays never return to the topic", async () => {
    await using namespace = await anyNamespace();
    const name = namespace.name("billing");
    const queue = await namespace.queue("legacy/billing_in");
    const subscriptions = [
      await namespace.subscription("sales", "ours"),
      await namespace.subscription("refunds", "ours"),
    ];
    const theirs = await namespace.subscription("sales", "theirs");
    const runs: string[] = [];
    const billing = defineEndpoint(name, { retry: { immediate: 0, delayed: [10] } }).otherwise(({ body }) => {
      if (runs.push(String(body)) <= 2) throw new Error("no");
    });
    const bus = await namespace.bus(
      { endpoints: [billing] },
      { endpoints: { [name]: { queue, subscriptions } } },
    );

    await namespace.send(theirs.topic, [{ body: 1 }]);
    await namespace.holds(`${name}.error`, 1);
    await bus.failed(name).replay();
    await eventually(() => expect(runs).toHaveLength(3));
    await namespace.send(subscriptions[1]!.topic, [{ body: 2 }]);
    await eventually(() => expect(runs).toHaveLength(4));
    await bus.send(name, Placed, 3);

    await eventually(() => expect(runs).toEqual(["1", "1", "1", "2", "3"]));
    expect(await namespace.peek(theirs)).toHaveLength(1);
    expect(await namespace.admin.queueExists(name)).toBe(false);
  });

  it("types that share a topic reach only the endpoints that handle them", async () => {
    await using namespace = await anyNamespace();
    const all = await namespace.subscription("events", "all");
    const [one, both] = [namespace.name("one"), namespace.name("both")];
    const seen: string[] = [];
    const endpoints = [
      defineEndpoint(one).on(Placed, (n) => void seen.push(`one ${n}`)),
      defineEndpoint(both)
        .on(Placed, (n) => void seen.push(`both ${n}`))
        .on(Charged, (n) => void seen.push(`both ${n}`)),
    ];
    const types = { [Placed.type]: { topic: all.topic }, [Charged.type]: { topic: all.topic } };
    const bus = await namespace.bus({ endpoints }, { types });

    await bus.publish(Charged, 2);
    await bus.publish(Placed, 1);

    await eventually(() => expect(seen.toSorted()).toEqual(["both 1", "both 2", "one 1"]));
    await namespace.holds(one, 0);
    expect(await namespace.peek(`${one}.error`)).toEqual([]);
    expect(await namespace.peek(all)).toHaveLength(2);
  });
});

describe("describing", () => {
  it("lists every entity, with no connection", () => {
    const transport = azureServiceBus({
      connectionString: NOWHERE,
      endpoints: {
        audit: { queue: "old-audit", subscriptions: [{ topic: "sales", subscription: "audit" }] },
      },
      types: { "sales.made": { topic: "sales" } },
    });
    const endpoints = [
      defineEndpoint("billing").on(Placed, () => {}),
      defineEndpoint("audit").on(defineMessage("sales.made", z.number()), () => {}),
    ];

    const { entities } = describeTopology({ transport, endpoints, publishes: [Charged, Placed] });

    expect(entities.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      "queue billing.error",
      "queue audit.error",
      "topic ackord.orders.placed",
      "topic ackord.billing.charged",
      "queue billing",
      "queue old-audit",
      "subscription ackord.orders.placed/Subscriptions/billing",
      "subscription sales/Subscriptions/audit",
    ]);
  });

  it("refuses two endpoints on one queue", () => {
    const endpoints = { a: { queue: "shared" }, b: { queue: "Shared" } };

    expect(() => azureServiceBus({ connectionString: NOWHERE, endpoints })).toThrow('"Shared" is used twice');
  });
});
