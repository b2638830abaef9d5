import { expect, test } from "vitest";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { openDriver } from "./open-driver.js";
import { PATIENTLY, openProxy, plainClient, times } from "./plain-amqp.js";

const COMPLETE = { kind: "complete" } as const;

async function setUp(messages: number, options?: Parameters<typeof openDriver>[0]) {
  const plain = await plainClient();
  const name = plain.endpointName("settling");
  const adapter = openDriver(options);
  await adapter.declare(name);
  for (let n = 0; n < messages; n++) plain.channel.sendToQueue(name, Buffer.from(`${n}`));
  await plain.channel.waitForConfirms();
  return { plain, name, ...adapter };
}

describeOnRabbit("settling", () => {
  test("coalesced acks never cover an unfinished delivery", async () => {
    const { plain, name, receive } = await setUp(100);
    const { receiver, deliveries } = await receive(name, 100);
    await expect.poll(() => deliveries.length, PATIENTLY).toBe(100);
    await receiver.stop();
    const unfinished = [17, 18, 60, 99];
    for (const n of times(100, (index) => (index * 37) % 100)) {
      if (n === 5) void deliveries[n]!.settle({ kind: "release" });
      else if (!unfinished.includes(n)) void deliveries[n]!.settle(COMPLETE);
      if (n % 10 === 0) await new Promise(setImmediate);
    }
    await receiver.close();
    await expect.poll(() => plain.count(name), PATIENTLY).toBe(5);
    const left = [];
    for (let n = 0; n < 5; n++) left.push(Number((await plain.take(name)).content));
    expect(left.sort((a, b) => a - b)).toEqual([5, ...unfinished]);
  });

  test("one slow delivery holds back nobody's ack", async () => {
    const { name, receive } = await setUp(30);
    const { deliveries } = await receive(name, 3);
    for (let n = 1; n < 30; n++) {
      await expect.poll(() => deliveries.length, { ...PATIENTLY, interval: 2 }).toBeGreaterThan(n);
      void deliveries[n]!.settle(COMPLETE);
    }
    expect(deliveries).toHaveLength(30);
  });

  test("closing straight after a burst of single acks requeues none of them", async () => {
    for (let trial = 0; trial < 3; trial++) {
      const { plain, name, receive } = await setUp(501);
      const { receiver, deliveries } = await receive(name, 501);
      await expect.poll(() => deliveries.length, PATIENTLY).toBe(501);
      await receiver.stop();
      for (const delivery of deliveries.slice(1)) void delivery.settle(COMPLETE);
      await receiver.close();
      await expect.poll(() => plain.count(name), PATIENTLY).toBeGreaterThan(0);
      expect(await plain.count(name)).toBe(1);
    }
  });

  test("an old delivery tag never reaches the new channel", async () => {
    const proxy = await openProxy();
    const { plain, name, receive } = await setUp(3, { url: proxy.url });
    const old = await receive(name, 3);
    await expect.poll(() => old.deliveries.length, PATIENTLY).toBe(3);
    proxy.cut();
    await expect.poll(() => old.losses.length, PATIENTLY).toBe(1);
    const fresh = await receive(name, 3);
    await expect.poll(() => fresh.deliveries.length, PATIENTLY).toBe(3);
    for (const delivery of old.deliveries) expect(() => delivery.settle(COMPLETE)).toThrow("has closed");
    await old.receiver.stop();
    await old.receiver.close();
    await fresh.receiver.close();
    expect(fresh.losses).toEqual([]);
    expect(fresh.deliveries.map(({ deliveryCount }) => deliveryCount)).toEqual([2, 2, 2]);
    await expect.poll(() => plain.count(name), PATIENTLY).toBe(3);
  });

  test.each([
    ["quorum", [1, 2, 3]],
    ["classic", [1, 2, 2]],
  ] as const)("a producer's delivery count is ignored on a %s queue", async (queueType, counts) => {
    const { plain, name, receive } = await setUp(0, { queueType });
    await plain.publish("", name, "x", { headers: { "x-delivery-count": 99 } });
    const { deliveries } = await receive(name, 1);
    for (let n = 0; n < 3; n++) {
      await expect.poll(() => deliveries.length, PATIENTLY).toBe(n + 1);
      void deliveries[n]!.settle(
        n < 2 ? { kind: "release" } : { kind: "dead-letter", reason: "", description: "" },
      );
    }
    expect(deliveries.map(({ deliveryCount }) => deliveryCount)).toEqual(counts);
    expect(deliveries[0]).toMatchObject({ custody: "dead-letters" });
    expect(deliveries[0]!.message.headers).toEqual({});
    expect((await plain.take(`${name}.error`)).content.toString()).toBe("x");
  });

  test("a queue with other arguments is used as it is, and not trusted with dead letters", async () => {
    const plain = await plainClient();
    const name = await plain.queue({ maxLength: 10 }, plain.endpointName("theirs"));
    await plain.publish("", name, "x");
    const { declare, receive } = openDriver();
    await Promise.all([declare(name), openDriver().declare(name)]);
    const { deliveries } = await receive(name, 1);
    await expect.poll(() => deliveries[0]?.custody, PATIENTLY).toBe("holds");
  });
});
