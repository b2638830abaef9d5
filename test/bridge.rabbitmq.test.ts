import { gzipSync } from "node:zlib";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { bridgeStatus, moveDelayed } from "@ackord/bridge";
import {
  applyTopology,
  connect,
  defineEndpoint,
  defineMessage,
  defineRequest,
  memory,
  PermanentError,
  type Transport,
} from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { postgresTransport } from "@ackord/postgres/transport";
import { rabbitmq } from "@ackord/rabbitmq";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { ServiceBusClient } from "@azure/service-bus";
import amqplib from "amqplib";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { bridgeOf, busOn, entry, intercepted, parkedOn } from "../packages/bridge/test/rig.js";
import { startPostgres } from "../tools/postgres/postgres-server.js";
import { describeOnRabbit, rabbitUrl, uniqueName } from "../tools/rabbitmq/test-broker.js";

/** Most checks here ask a broker, so asking more often only takes its time. */
const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 100 });

/** Takes nothing, on one connection. */
async function passOverDelayed(transport: Transport, times: number) {
  const driver = transport.createDriver({
    clock: systemClock,
    topology: "existing",
    misconfigured: () => {},
  });
  const { signal } = new AbortController();
  try {
    for (let pass = 0; pass < times; pass++)
      await driver.features.backlog.takeDelayed([], async () => false, signal);
  } finally {
    await driver.close();
  }
}

describeOnRabbit("a bridge between real brokers", () => {
  const brokers: Record<string, Transport> = {};
  let database: Awaited<ReturnType<typeof startPostgres>>;
  let emulator: Awaited<ReturnType<typeof startServiceBusEmulator>>;

  beforeAll(async () => {
    [database, emulator] = await Promise.all([startPostgres({ fsync: "off" }), startServiceBusEmulator()]);
    brokers.postgres = postgresTransport({ url: database.url });
    brokers.rabbitmq = rabbitmq({ url: rabbitUrl });
    brokers.servicebus = azureServiceBus({ connectionString: emulator.connectionString });
  });
  afterAll(() => Promise.all([database, emulator].map((server) => server?.[Symbol.asyncDispose]())));

  test.for([
    ["postgres", "rabbitmq", 2],
    ["rabbitmq", "servicebus", 1],
    ["servicebus", "postgres", 2],
  ] as const)(
    "moves a system from %s to %s, with %i bridges",
    { timeout: 90_000 },
    async ([older, newer, count]) => {
      const [from, to] = [brokers[older], brokers[newer]];
      const Booked = defineMessage(uniqueName("booked"), entry, { key: ({ account }) => account });
      const Charge = defineMessage(uniqueName("charge"), entry);
      const Quote = defineRequest(uniqueName("quote"), z.int(), z.int());
      const steps: Record<string, number[]> = {};
      const charges: string[] = [];
      const ledger = defineEndpoint(uniqueName("ledger"), { ordered: { partitions: 2 } }).on(
        Booked,
        ({ account, step }) => void (steps[account] ??= []).push(step),
      );
      const billing = defineEndpoint(uniqueName("billing"))
        .answer(Quote, (cents) => cents + 1)
        .on(Charge, (_, { idempotencyKey }) => {
          if (charges.push(idempotencyKey) === 1) throw new PermanentError("no such card");
        });
      const pricing = defineEndpoint(uniqueName("pricing")).answer(Quote, (cents) => cents * 2);
      const plan = { from, to, moved: [ledger, billing], staying: [pricing] };
      const leftOf = async (transport: Transport) =>
        (await bridgeStatus({ ...plan, from: transport })).endpoints[1];

      const first = await busOn(from, { endpoints: [billing] });
      await first.send(billing.name, Charge, { account: "a", step: 1 });
      await eventually(async () => expect((await first.status([billing.name]))[0].parked).toBe(1));
      await first.close();
      const parked = await parkedOn(from, billing.name);
      await applyTopology({ transport: from, endpoints: [ledger] });
      const old = await busOn(from, { endpoints: [pricing] });
      await old.send(billing.name, Charge, { account: "a", step: 2 }, { delay: "200d" });
      await old.publish(Charge, { account: "a", step: 3 }, { delay: "1h" });
      await old.send(pricing.name, Charge, { account: "a", step: 4 }, { delay: "1h" });
      const wanted = Array.from({ length: 20 }, (_, step) => step);
      await Promise.all(
        wanted.flatMap((step) => ["a", "b"].map((account) => old.publish(Booked, { account, step }))),
      );

      const delays: number[] = [];
      const bridges = await Promise.all(Array.from({ length: count }, () => bridgeOf(plan)));
      const fresh = await busOn(to, { endpoints: [ledger, billing] });
      expect(
        await Promise.all([old.request(billing.name, Quote, 10), fresh.request(pricing.name, Quote, 10)]),
      ).toEqual([11, 20]);
      await eventually(() => expect(steps).toEqual({ a: wanted, b: wanted }));
      await eventually(async () => expect((await fresh.status([billing.name]))[0].parked).toBe(1));
      expect(await parkedOn(to, billing.name)).toEqual(parked);
      await fresh.failed(billing.name).replay({ all: true });
      await eventually(() => expect(charges).toEqual([charges[0], charges[0]]));

      const watched = intercepted(to, (attempt, next) => (delays.push(attempt.message.delay), next(attempt)));
      expect(await moveDelayed({ ...plan, to: watched, publishes: true })).toEqual({
        moved: 2,
        publishesLeft: 0,
        refused: 0,
      });
      expect(delays.map((delay) => Math.round(delay / 3_600_000)).toSorted((a, b) => a - b)).toEqual([
        1, 4_800,
      ]);
      expect(await moveDelayed({ ...plan, publishes: true })).toMatchObject({ moved: 0, refused: 0 });
      // Each pass over what is left counts as a delivery on RabbitMQ, where the sixth renews it.
      if (older === "rabbitmq") await passOverDelayed(from, 6);
      await eventually(async () =>
        expect(await leftOf(from)).toMatchObject({
          waiting: 0,
          parked: 0,
          delayed: older === "rabbitmq" ? undefined : 0,
        }),
      );
      expect((await moveDelayed({ from, to, moved: [pricing] })).moved).toBe(1);
      expect(
        bridges.flatMap((bridge) =>
          Object.values(bridge.health().routes).flatMap(({ reason }) => reason ?? []),
        ),
      ).toEqual([]);
    },
  );

  test.for([
    ["rabbitmq", "servicebus"],
    ["servicebus", "postgres"],
    ["postgres", "rabbitmq"],
  ] as const)("bridges that are replaced one by one keep the order from %s to %s", async ([older, newer]) => {
    const [from, to] = [brokers[older], brokers[newer]];
    const Booked = defineMessage(uniqueName("booked"), entry, { key: ({ account }) => account });
    const steps: number[] = [];
    const ledger = defineEndpoint(uniqueName("ledger"), { ordered: true }).on(
      Booked,
      ({ step }) => void steps.push(step),
    );
    const outdated = await bridgeOf({ from, to, staying: [ledger] });
    const bus = await busOn(from);
    const wanted = Array.from({ length: 30 }, (_, step) => step);
    await Promise.all(wanted.map((step) => bus.publish(Booked, { account: "a", step })));

    const current = await bridgeOf({ from, to, moved: [ledger] });

    const routes = () => [outdated, current].map((bridge) => bridge.health().routes[ledger.name]);
    const waiting = { ok: false, reason: expect.stringContaining("the other way"), forwarded: 0 };
    expect(routes()[1]).toMatchObject(waiting);
    await eventually(() => expect(routes()).toMatchObject([waiting, waiting]));
    const { reasons } = await bridgeStatus({ from, moved: [ledger] });
    expect(reasons.join()).not.toContain("ackord.bridge");
    await outdated.close();
    await busOn(to, { endpoints: [ledger] });
    await eventually(() => expect(steps).toEqual(wanted));
    expect(current.health().ok).toBe(true);
  });

  test.for([false, true])(
    "a foreign key that Service Bus would refuse crosses in its header (ordered: %s)",
    async (ordered) => {
      const Booked = defineMessage(uniqueName("booked"), entry, { key: ({ account }) => account });
      const key = "k".repeat(129);
      const seen = [];
      const ledger = defineEndpoint(uniqueName("ledger"), { ordered }).on(
        Booked,
        ({ step }, ctx) => void seen.push([step, ctx.key]),
      );
      await bridgeOf({ from: brokers.rabbitmq, to: brokers.servicebus, moved: [ledger] });
      await busOn(brokers.servicebus, { endpoints: [ledger] });
      const connection = await amqplib.connect(rabbitUrl);
      onTestFinished(() => connection.close());
      const channel = await connection.createChannel();

      const body = Buffer.from(JSON.stringify({ account: "a", step: 1 }));
      channel.sendToQueue(ledger.name, body, { type: Booked.type, headers: { "ackord-key": key } });

      await eventually(() => expect(seen).toEqual([[1, key]]));
    },
  );

  test("another application's delayed publishes stay, and keep their broker in use", async () => {
    const Charge = defineMessage(uniqueName("charge"), entry);
    const billing = defineEndpoint(uniqueName("billing")).on(Charge, () => {});
    const theirs = await busOn(rabbitmq({ url: rabbitUrl, exchange: uniqueName("theirs") }));
    await theirs.publish(Charge, { account: "a", step: 1 }, { delay: "1h" });
    const plan = { from: brokers.rabbitmq, to: memory(), moved: [billing], publishes: true };
    expect((await moveDelayed(plan)).moved).toBe(0);

    await using namespace = await startServiceBusEmulator();
    const from = azureServiceBus({ connectionString: namespace.connectionString });
    await using bus = await connect({ transport: from });
    await bus.publish(Charge, { account: "a", step: 1 }, { delay: "1h" });
    expect((await bridgeStatus({ from, moved: [defineEndpoint("other")] })).sharedDelayed).toBe(1);
  });

  test("a foreign message keeps its type, encoding and identity from RabbitMQ to Service Bus", async () => {
    const Charge = defineMessage(uniqueName("charge"), entry);
    const seen = [];
    const options = {
      typeOf: ({ native }) => native?.properties?.appId,
      tracking: { identify: ({ id }) => id },
    };
    const billing = defineEndpoint(uniqueName("billing"), options).on(
      Charge,
      ({ step }, ctx) => void seen.push([step, ctx.idempotencyKey]),
    );
    await bridgeOf({ from: brokers.rabbitmq, to: brokers.servicebus, moved: [billing] });
    await busOn(brokers.servicebus, { endpoints: [billing] });
    const connection = await amqplib.connect(rabbitUrl);
    onTestFinished(() => connection.close());
    const channel = await connection.createChannel();
    const properties = {
      appId: Charge.type,
      contentType: "application/json",
      contentEncoding: "gzip",
      headers: { table: { a: 1 } },
    };
    for (const step of [1, 1, 2])
      channel.sendToQueue(billing.name, gzipSync(JSON.stringify({ account: "a", step })), {
        ...properties,
        messageId: `m${step}`,
      });

    await eventually(() =>
      expect(seen).toEqual([1, 2].map((step) => [step, `${billing.name}:${Charge.type}:m${step}`])),
    );
  });

  test("a consumer that is left on Service Bus is noticed, and none of its handlers runs for that", async () => {
    let runs = 0;
    const billing = defineEndpoint(uniqueName("billing")).otherwise(() => runs++);
    const ledger = defineEndpoint(uniqueName("ledger"), { ordered: true });
    const gone = defineEndpoint(uniqueName("gone"));
    await busOn(brokers.servicebus, { endpoints: [billing, ledger] });
    const bridge = await bridgeOf({
      from: brokers.servicebus,
      to: brokers.postgres,
      moved: [billing, ledger, gone],
    });

    await eventually(() =>
      expect(Object.values(bridge.health().routes).map((route) => route.strayConsumers)).toEqual([1, 1, 0]),
    );
    expect([bridge.health().ok, runs]).toEqual([false, 0]);
  });

  test("from Service Bus, a foreign message keeps the broker's identity, and a dead letter its cause", async () => {
    const Charge = defineMessage(uniqueName("charge"), entry);
    const keys = [];
    const billing = defineEndpoint(uniqueName("billing")).on(
      Charge,
      (_, ctx) => void keys.push(ctx.idempotencyKey),
    );
    await applyTopology({ transport: brokers.servicebus, endpoints: [billing] });
    const client = new ServiceBusClient(emulator.connectionString);
    onTestFinished(() => client.close());
    const message = {
      body: { account: "a", step: 1 },
      subject: Charge.type,
      contentType: "application/json",
    };
    await client.createSender(billing.name).sendMessages([message, message]);
    const receiver = client.createReceiver(billing.name);
    const [dead] = await receiver.receiveMessages(1);
    await receiver.deadLetterMessage(dead, {
      deadLetterReason: "Fraud",
      deadLetterErrorDescription: "stolen card",
    });
    const [{ sequenceNumber, enqueuedTimeUtc }] = await receiver.peekMessages(1);
    await receiver.close();

    await bridgeOf({ from: brokers.servicebus, to: brokers.rabbitmq, moved: [billing] });
    await busOn(brokers.rabbitmq, { endpoints: [billing] });
    await eventually(() =>
      expect(keys).toEqual([
        `${billing.name}:${Charge.type}:${billing.name}:${sequenceNumber.toString()}:${enqueuedTimeUtc.getTime()}`,
      ]),
    );
    await eventually(async () =>
      expect(await parkedOn(brokers.rabbitmq, billing.name)).toMatchObject([
        { error: { name: "Fraud", message: "stolen card" } },
      ]),
    );
  });
});
