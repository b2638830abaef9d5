import { bridgeStatus } from "@ackord/bridge";
import { defineEndpoint } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { describeOnRabbit, rabbitUrl } from "../../../tools/rabbitmq/test-broker.js";
import { numbered, openBus } from "./open-bus.js";
import { PATIENTLY, failureOf, plainClient, times } from "./plain-amqp.js";

async function setUp() {
  const plain = await plainClient();
  const [name, type] = [plain.endpointName("delays"), numbered()];
  const arrivals: { n: number; at: number }[] = [];
  const endpoint = defineEndpoint(name).on(type, ({ n }) => void arrivals.push({ n, at: Date.now() }));
  return { plain, name, type, arrivals, bus: await openBus({ endpoints: [endpoint] }) };
}

describeOnRabbit("delays", () => {
  test("are never early, and never wait behind a longer one", async () => {
    const { name, type, arrivals, bus } = await setUp();
    await bus.publish(type, { n: -1 }, { delay: "365d" });
    await bus.send(name, type, { n: -1 }, { delay: "30d" });
    const delays = [1_750, 1_001, 500, 251, 1];
    const start = Date.now();
    await Promise.all(
      delays.flatMap((n) => [
        bus.send(name, type, { n }, { delay: n }),
        bus.publish(type, { n }, { delay: n }),
      ]),
    );
    await expect.poll(() => arrivals.length, PATIENTLY).toBe(10);
    expect(arrivals.filter(({ n, at }) => n < 0 || at - start < n)).toEqual([]);
  });

  test("a hundred publishes with no subscriber block nothing, and are not kept", async () => {
    const { plain, type, arrivals, bus } = await setUp();
    const unheard = numbered();
    await Promise.all(times(100, (n) => bus.publish(unheard, { n }, { delay: 250 })));
    await bus.publish(type, { n: 1 }, { delay: 250 });
    await expect.poll(() => arrivals.length, PATIENTLY).toBe(1);
    await expect.poll(() => plain.count("ackord.delay.drain"), PATIENTLY).toBe(0);
  });

  test("a send checks its queue every time, and lands in ackord.undeliverable if that goes later", async () => {
    const plain = await plainClient();
    const queue = await plain.queue();
    const [bus, type] = [await openBus(), numbered()];
    const { sendId } = await bus.send(queue, type, { n: 1 }, { delay: "2s" });
    await plain.channel.deleteQueue(queue);
    expect(await failureOf(bus.send(queue, type, { n: 2 }, { delay: "2s" }))).toMatchObject({
      outcome: "unroutable",
      message: expect.stringContaining(`"${queue}" does not exist`),
    });
    const status = () => bridgeStatus({ from: rabbitmq({ url: rabbitUrl }), moved: [defineEndpoint(queue)] });
    await expect
      .poll(async () => (await status()).reasons, PATIENTLY)
      .toContainEqual(expect.stringMatching(/^\d+ in "ackord.undeliverable"/));
    const routingKey = await new Promise((resolve) => {
      void plain.channel.consume("ackord.undeliverable", (message) => {
        if (message?.properties.messageId !== sendId) return;
        plain.channel.ack(message);
        resolve(message.fields.routingKey);
      });
    });
    expect(routingKey).toBe(queue);
  });

  test("a mandatory publish is refused, since nobody could be told that it had no subscriber", async () => {
    const [bus, type] = [await openBus(), numbered()];
    expect(await failureOf(bus.publish(type, { n: 1 }, { delay: 1, mandatory: true }))).toMatchObject({
      outcome: "not-sent",
      retryable: false,
      message: expect.stringMatching(/mandatory.*delay/),
    });
  });

  test("a send reaches a queue that someone else has created again", async () => {
    const plain = await plainClient();
    const [queue, bus, type] = [await plain.queue(), await openBus(), numbered()];
    await bus.send(queue, type, { n: 1 }, { delay: 1 });
    await plain.take(queue);
    await plain.channel.deleteQueue(queue);
    await plain.channel.assertQueue(queue);
    await bus.send(queue, type, { n: 2 }, { delay: 1 });
    expect((await plain.take(queue)).content.toString()).toBe('{"n":2}');
  });

  test("reach a queue of any name, and an existing exchange by its own routing key", async () => {
    const plain = await plainClient();
    const odd = await plain.queue({}, `#.*. ünï/${plain.endpointName("odd")}`.padEnd(250, "."));
    const [exchange, bound, type] = [await plain.exchange("direct"), await plain.queue(), numbered()];
    await plain.channel.bindQueue(bound, exchange, "their key");
    const bus = await openBus(
      {},
      { endpoints: { odd: { queue: odd } }, types: { [type.type]: { exchange, routingKey: "their key" } } },
    );
    await bus.send("odd", type, { n: 1 }, { delay: 1 });
    await bus.publish(type, { n: 2 }, { delay: 1 });
    expect((await plain.take(odd)).content.toString()).toBe('{"n":1}');
    expect((await plain.take(bound)).content.toString()).toBe('{"n":2}');
  });

  test("a retry with a priority waits its turn, and has its priority again afterwards", async () => {
    const plain = await plainClient();
    const name = plain.endpointName("urgent");
    const order: string[] = [];
    const endpoint = defineEndpoint(name, { concurrency: 1, retry: { delayed: [500] } }).otherwise(
      ({ body }) => {
        order.push(body.toString());
        throw new Error("again");
      },
    );
    await openBus({ endpoints: [endpoint] });
    await plain.publish("", name, "plain");
    await expect.poll(() => order, PATIENTLY).toEqual(["plain"]);
    await plain.publish("", name, "urgent", { priority: 9 });
    await expect.poll(() => order, PATIENTLY).toEqual(["plain", "urgent", "plain", "urgent"]);
    const parked = [await plain.take(`${name}.error`), await plain.take(`${name}.error`)];
    expect(
      Object.fromEntries(parked.map(({ content, properties }) => [content, properties.priority])),
    ).toEqual({ plain: undefined, urgent: 9 });
  });

  test("one that comes minutes early makes the bus unhealthy", async () => {
    const { plain, name, type, arrivals, bus } = await setUp();
    const headers = {
      "ackord-delay-queue": name,
      "ackord-delay-250": true,
      "ackord-delay-stamp": `${Date.now()}+300000`,
    };
    await plain.publish("ackord.delay.250", name, '{"n":1}', { type: type.type, headers });
    await expect.poll(() => arrivals.length, PATIENTLY).toBe(1);
    expect(bus.health()).toMatchObject({
      ok: false,
      problems: [expect.stringMatching(/early.*message-ttl/)],
    });
  });

  test("a retry passes the same delay queue twice without being dropped as a cycle", async () => {
    const plain = await plainClient();
    const [name, type] = [plain.endpointName("cycle"), numbered()];
    const attempts: number[] = [];
    const endpoint = defineEndpoint(name, { retry: { delayed: [1, 1] } }).on(type, (_, { attempt }) => {
      if (attempts.push(attempt) < 3) throw new Error("again");
    });
    await (await openBus({ endpoints: [endpoint] })).publish(type, { n: 1 }, { delay: 1 });
    await expect.poll(() => attempts, PATIENTLY).toEqual([1, 2, 3]);
  });
});
