import type { ParkedMessage } from "@ackord/core/adapter";
import { expect, test } from "vitest";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { openDriver } from "./open-driver.js";
import { PATIENTLY, openProxy, plainClient, times } from "./plain-amqp.js";

async function setUp(parked: number, size = 0, url?: string) {
  const plain = await plainClient();
  const name = plain.endpointName("parked");
  const driver = openDriver(url ? { url } : {});
  await driver.declare(name);
  const errors = `${name}.error`;
  for (let n = 0; n < parked; n++)
    plain.channel.sendToQueue(errors, Buffer.alloc(size), { messageId: `${n}` });
  await plain.channel.waitForConfirms();
  return { plain, name, errors, driver };
}

async function pass(
  driver: ReturnType<typeof openDriver>,
  name: string,
  visit: (parked: ParkedMessage) => unknown = () => {},
) {
  const reader = await driver.openParked(name);
  const batches: number[][] = [];
  for (let batch; (batch = await reader.next()).length > 0;) {
    batches.push(batch.map(({ message }) => Number(message.id)));
    await Promise.all(batch.map(visit));
  }
  await reader.close();
  return batches;
}

describeOnRabbit("reading an error queue", () => {
  test("goes past the broker's prefetch limit, and what it left is visible as soon as it closes", async () => {
    const { plain, name, errors, driver } = await setUp(6_000);
    const batches = await pass(
      driver,
      name,
      (parked) => Number(parked.message.id) % 2 === 0 && parked.remove(),
    );
    expect(await plain.count(errors)).toBe(3_000);
    expect([batches.flat().length, new Set(batches.flat()).size]).toEqual([6_000, 6_000]);
    const left = (await pass(driver, name)).flat();
    expect(new Set(left.filter((n) => n % 2 === 1)).size).toBe(3_000);
  });

  test("discards nothing however often it is repeated", async () => {
    const { name, driver } = await setUp(2);
    for (let round = 0; round < 30; round++)
      expect((await pass(driver, name)).flat().sort((a, b) => a - b)).toEqual([0, 1]);
  });

  test("keeps the queue's order when it goes to the end", async () => {
    const { name, driver } = await setUp(400);
    for (let round = 0; round < 3; round++)
      expect((await pass(driver, name)).flat()).toEqual(times(400, (n) => n));
  });

  test("leaves out what is parked after it began", async () => {
    const { plain, name, errors, driver } = await setUp(30);
    const batches = await pass(driver, name, async (parked) => {
      await plain.publish("", errors, "again", { messageId: "-1" });
      await parked.remove();
    });
    expect(batches.flat().filter((n) => n >= 0)).toHaveLength(30);
    expect(await plain.count(errors)).toBe(30);
  });

  test("takes large messages a few at a time", async () => {
    const { name, driver } = await setUp(20, 2 ** 21);
    expect((await pass(driver, name)).map((batch) => batch.length)).toEqual([4, 4, 4, 4, 4]);
  });

  test("holds a bounded number of bytes when large messages follow small ones", async () => {
    const { plain, name, errors, driver } = await setUp(340);
    for (let n = 340; n < 380; n++)
      await plain.publish("", errors, Buffer.alloc(2 ** 21), { messageId: `${n}` });
    const batches = await pass(driver, name, (parked) => parked.remove());
    expect(batches.flat()).toEqual(times(380, (n) => n));
    expect(Math.max(...batches.map((batch) => batch.filter((n) => n >= 340).length))).toBe(8);
    expect(await plain.count(errors)).toBe(0);
  });

  test("ends when someone else has taken the rest", async () => {
    const { plain, name, errors, driver } = await setUp(3);
    const reader = await driver.openParked(name);
    await plain.take(errors);
    expect([(await reader.next()).length, (await reader.next()).length]).toEqual([2, 0]);
    await reader.close();
  });

  test("reports a lost connection, and loses nothing", async () => {
    const proxy = await openProxy();
    const { plain, name, errors, driver } = await setUp(10, 0, proxy.url);
    const reader = await driver.openParked(name);
    await reader.next();
    proxy.cut();
    await expect(reader.next()).rejects.toThrow(errors);
    await expect(reader.close()).rejects.toThrow(errors);
    await expect.poll(() => plain.count(errors), PATIENTLY).toBe(10);
  });

  test("shows what the broker gave up on", async () => {
    const { plain, name, errors, driver } = await setUp(0);
    await plain.publish("", name, "poison");
    let deliveries = 0;
    await plain.channel.consume(name, (message) => {
      if (!message) return;
      deliveries++;
      plain.channel.reject(message, true);
    });
    await expect.poll(() => plain.count(errors), PATIENTLY).toBe(1);
    const seen: ParkedMessage[] = [];
    await pass(driver, name, (parked) => seen.push(parked));
    expect(deliveries).toBe(51);
    expect(seen).toMatchObject([{ deadLetter: { reason: "delivery_limit", at: expect.any(Date) } }]);
    expect(seen[0]!.message.headers).toEqual({});
  });

  test("names an error queue that does not exist", async () => {
    await expect(openDriver().openParked("nobody")).rejects.toMatchObject({
      permanent: true,
      message: expect.stringContaining('"nobody.error" does not exist'),
    });
  });
});
