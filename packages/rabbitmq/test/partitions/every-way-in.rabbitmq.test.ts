import { PermanentError, defineEndpoint, describeTopology, memoryStore } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import type { Message } from "amqplib";
import { expect, test } from "vitest";
import { describeOnRabbit, rabbitUrl } from "../../../../tools/rabbitmq/test-broker.js";
import { partitionOf } from "../../src/partitions/partition-queues.js";
import { openBus } from "../open-bus.js";
import { PATIENTLY, gate, times } from "../plain-amqp.js";
import { ACCOUNTS, openAccounts } from "./accounts.js";

const ordered = { partitions: 3 };

describeOnRabbit("messages reach a partitioned endpoint in every way", () => {
  test("a key keeps one order, whoever sent each message and however", async () => {
    const { endpoint, next, runs, Changed, json, plain, name, expectAllInOrder } = await openAccounts();
    const start = (process: string) => openBus({ endpoints: [endpoint(process, { ordered })] });
    await (await start("gone")).close();
    const bus = await openBus({ outbox: memoryStore() });
    const ways = [
      (change: never) => bus.publish(Changed, change),
      // It has no key but its payload's.
      (change: never) => plain.publish("ackord", Changed.type, JSON.stringify(change), json),
      (change: never) => bus.send(name, Changed, change),
      (change: never) => plain.publish("", name, JSON.stringify(change), json),
    ];
    const traffic = async (way: (change: never) => Promise<unknown>) =>
      await Promise.all(ACCOUNTS.map((account) => way(next(account) as never)));

    for (const way of ways) await traffic(way);
    await Promise.all([start("a"), start("b")]);
    for (const way of ways) await traffic(way);
    await traffic((change) => bus.transaction((_, outbox) => outbox.publish(Changed, change)));
    await expectAllInOrder();
    await traffic((change) => bus.send(name, Changed, change, { delay: "250ms" }));
    await expectAllInOrder();
    await traffic((change) => bus.publish(Changed, change, { delay: "250ms" }));
    await expectAllInOrder();
    expect(runs).toHaveLength(11 * ACCOUNTS.length);
  });

  test("parked messages share one error queue, are counted, and are replayed to their partition", async () => {
    const { endpoint, next, Changed, plain, name, expectAllInOrder } = await openAccounts();
    const options = {
      ordered: { ...ordered, afterFailure: "continue" as const },
      concurrency: 1,
    };
    const refuse = () => Promise.reject(new PermanentError("not yet"));
    const broken = await openBus({ endpoints: [endpoint("broken", options, refuse)] });
    await Promise.all(ACCOUNTS.map((account) => broken.publish(Changed, next(account))));
    const operator = await openBus();
    const status = async () => (await operator.status([name]))[0];
    await expect.poll(status, PATIENTLY).toMatchObject({ waiting: 0, parked: 40, consumers: 1 });
    await broken.close();

    // It deals, but runs nothing, so each partition keeps all but its prefetch.
    const idle = await openBus({
      endpoints: [endpoint("idle", { ...options, prefetch: 2 })],
      startAfter: new Promise(() => {}),
    });
    await operator.failed(name).replay();
    const expected = times(3, (n) => ACCOUNTS.filter((account) => partitionOf(account, 3) === n).length - 2);
    const counts = () => Promise.all(times(3, (n) => plain.count(`${name}.partition.${n}`)));
    await expect.poll(counts, PATIENTLY).toEqual(expected);
    expect(await status()).toMatchObject({ waiting: 40 - 3 * 2, parked: 0 });
    await idle.close();
    await openBus({ endpoints: [endpoint("mended", options)] });
    await expectAllInOrder();
  });

  test("a foreign message keeps its properties, even with headers that are too large to write again", async () => {
    const { Changed, json, plain, name } = await openAccounts();
    const seen: Message[] = [];
    const headers: Record<string, unknown>[] = [];
    const endpoint = defineEndpoint(name, { ordered }).on(Changed, (_, ctx) => {
      seen.push(ctx.message.native as Message);
      headers.push(ctx.message.headers);
    });
    await openBus({ endpoints: [endpoint] });
    const body = JSON.stringify({ account: "a", step: 0 });
    const properties = {
      ...json,
      messageId: "m",
      correlationId: "c",
      appId: "app",
      priority: 3,
      timestamp: 7,
    };
    const tables = [{ nested: { bytes: Buffer.from([1]), list: [1, "x"] } }, { large: "x".repeat(65_500) }];
    const bystander = await plain.queue();
    for (const table of tables)
      await plain.publish("ackord", Changed.type, body, { ...properties, headers: table, userId: "guest" });
    await plain.publish("", bystander, body, { ...json, CC: [name] });

    await expect.poll(() => headers, PATIENTLY).toEqual([...tables, {}]);
    for (const message of seen.slice(0, 2))
      expect(message).toMatchObject({
        content: Buffer.from(body),
        fields: { routingKey: Changed.type },
        properties,
      });
    expect(await plain.count(bystander)).toBe(1);
  });

  test("a partition that is deleted is made again, and what was dealt to it meanwhile is kept", async () => {
    const { endpoint, next, Changed, plain, name, expectAllInOrder } = await openAccounts();
    const bus = await openBus({ endpoints: [endpoint("a", { ordered })] });
    await plain.channel.deleteQueue(`${name}.partition.1`);
    await Promise.all(times(80, (n) => bus.publish(Changed, next(ACCOUNTS[n % 40]!))));
    await expectAllInOrder();
  });

  test("a partition that is full holds its keys back, and drops nothing", async () => {
    const { endpoint, next, Changed, plain, name, expectAllInOrder } = await openAccounts();
    const full = { "x-max-length": 5, "x-overflow": "reject-publish" };
    await plain.channel.assertQueue(`${name}.partition.0`, {
      arguments: { "x-queue-type": "quorum", "x-single-active-consumer": true, ...full },
    });
    const options = { ordered: { partitions: 1 }, concurrency: 1, prefetch: 10 };
    const mayStart = gate();
    const bus = await openBus({ endpoints: [endpoint("a", options)], startAfter: mayStart.opened });
    await Promise.all(times(60, (n) => bus.publish(Changed, next(ACCOUNTS[n % 3]!))));
    await expect.poll(() => plain.count(`${name}.partition.0`), PATIENTLY).toBeGreaterThanOrEqual(5);
    expect(await plain.count(name)).toBeGreaterThan(0);
    mayStart.open();
    await expectAllInOrder();
  });

  test("describeTopology lists the partitions, each as ordered as the endpoint's queue", async () => {
    const { endpoint, name } = await openAccounts();
    const transport = rabbitmq({ url: rabbitUrl });
    const { entities } = describeTopology({ transport, endpoints: [endpoint("a", { ordered })] });
    const queues = entities.filter((entity) => entity.kind === "queue" && entity.name.startsWith(name));
    const partitions = times(3, (n) => `.partition.${n}`);
    const suffixes = queues.map((queue) => queue.name.slice(name.length));
    expect(suffixes).toEqual(["", ".error", ".partitions", ".wanted-of-3", ".taking", ...partitions]);
    for (const partition of queues.slice(-3)) expect(partition.properties).toEqual(queues[0]!.properties);
  });
});
