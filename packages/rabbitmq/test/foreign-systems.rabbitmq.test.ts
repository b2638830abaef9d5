import { defineEndpoint, defineMessage, type RawMessage } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { describeOnRabbit, rabbitUrl, uniqueName } from "../../../tools/rabbitmq/test-broker.js";
import { wireOf } from "../src/connection/amqplib-internals.js";
import { numbered, openBus } from "./open-bus.js";
import { PATIENTLY, failureOf, plainClient, times } from "./plain-amqp.js";

describeOnRabbit("producers and consumers that are not ours", () => {
  test("an endpoint reads an existing queue and exchange, and retries and replays reach nobody else", async () => {
    const plain = await plainClient();
    const name = plain.endpointName("legacy");
    const [exchange, queue, neighbour] = [
      await plain.exchange("topic"),
      await plain.queue({}, uniqueName("Their Queue")),
      await plain.queue(),
    ];
    await plain.channel.bindQueue(neighbour, exchange, "#");
    const type = numbered();
    const runs: number[] = [];
    const options = {
      retry: { delayed: [1] },
      typeOf: ({ routingKey }: RawMessage) => (routingKey === "order.created" ? type.type : undefined),
    };
    const endpoint = defineEndpoint(name, options).on(type, ({ n }) => {
      if (runs.push(n) < 3) throw new Error("not yet");
    });
    const bus = await openBus(
      { endpoints: [endpoint] },
      { endpoints: { [name]: { queue, bindings: [{ exchange, routingKey: "order.*" }] } } },
    );
    await plain.publish(exchange, "order.created", '{"n":7}', {
      contentType: "application/json; charset=utf-8",
    });
    await expect.poll(() => plain.count(`${name}.error`), PATIENTLY).toBe(1);
    expect(await bus.failed(name).replay()).toBe(1);
    await expect.poll(() => runs, PATIENTLY).toEqual([7, 7, 7]);
    expect(await plain.count(neighbour)).toBe(1);
  });

  test("a copy keeps bytes, header values and harmless properties, and drops the rest", async () => {
    const plain = await plainClient();
    const [name, copied] = [plain.endpointName("copies"), await plain.queue()];
    const endpoint = defineEndpoint(name, { retry: { delayed: [1] } }).otherwise(() =>
      Promise.reject(new Error("no")),
    );
    await openBus({ endpoints: [endpoint] }, { maxMessageSize: 2 });
    const body = Buffer.from([0, 255, 254, 10]);
    const headers = {
      count: 70_000,
      ratio: 0.5,
      flag: false,
      nothing: null,
      bytes: Buffer.from([1, 2]),
      at: { "!": "timestamp", value: 1_700_000_000 },
      price: { "!": "decimal", value: { places: 2, digits: 999 } },
      nested: { list: ["a", 1, { deep: true }] },
      "ackord-from-the-future": "kept",
    };
    const kept = {
      messageId: "theirs",
      contentEncoding: "gzip",
      correlationId: "c",
      replyTo: "r",
      appId: "a",
      priority: 3,
      timestamp: 1_700_000_000,
    };
    const userId = decodeURIComponent(new URL(rabbitUrl).username) || "guest";
    await plain.publish("", name, body, { ...kept, headers, expiration: 60_000, userId, CC: copied });

    const { content, properties } = await plain.take(`${name}.error`);
    expect(content).toEqual(body);
    expect(properties).toMatchObject({ ...kept, headers, deliveryMode: 2 });
    expect([properties.expiration, properties.userId, properties.type, properties.contentType]).toEqual([
      undefined,
      undefined,
      undefined,
      undefined,
    ]);
    expect(
      Object.keys(properties.headers!).filter((key) => /^(CC|x-.*death|ackord-delay)/.test(key)),
    ).toEqual([]);
    expect(await plain.count(copied)).toBe(1);
  });

  test("a copy writes no integer narrower than 32 bits, however deep it is", async () => {
    const plain = await plainClient();
    const name = plain.endpointName("widths");
    const endpoint = defineEndpoint(name).on(numbered(), () => {});
    await openBus({ endpoints: [endpoint] });
    const headers = {
      offset: -5,
      ports: [-300, { low: -1 }],
      marked: { "!": "table", value: { "!": -2 } },
      large: 2 ** 40,
      deep: times(2_000, () => 0).reduce((inner: unknown) => [inner], -3),
    };
    const frames: Buffer[] = [];
    // amqplib does not tell the width that it read, so look at the bytes.
    wireOf(plain.connection).stream.on("data", (chunk: Buffer) => frames.push(chunk));
    await plain.publish("", name, "x", { headers });

    const { properties } = await plain.take(`${name}.error`);
    const { deep: _, ...shallow } = headers;
    expect(properties.headers).toMatchObject(shallow);
    const received = Buffer.concat(frames);
    const asInt32 = (value: number) => Buffer.from([0x49, value >> 24, value >> 16, value >> 8, value]);
    expect([-5, -300, -1, -2, -3].filter((value) => !received.includes(asInt32(value)))).toEqual([]);
  });

  test("headers too large to copy go to the error queue by the broker's own dead-lettering", async () => {
    const plain = await plainClient();
    const name = plain.endpointName("huge");
    const bus = await openBus({ endpoints: [defineEndpoint(name).on(numbered(), () => {})] });
    await plain.publish("", name, "x", { headers: { huge: "h".repeat(65_000) } });
    await expect.poll(() => plain.count(`${name}.error`), PATIENTLY).toBe(1);
    expect(await bus.failed(name).list()).toMatchObject([
      { body: Buffer.from("x"), error: { name: "rejected" } },
    ]);
  });

  test("a mapped type is published to, and received from, their exchange", async () => {
    const plain = await plainClient();
    const [name, exchange, theirs] = [
      plain.endpointName("mapped"),
      await plain.exchange("direct"),
      await plain.queue(),
    ];
    await plain.channel.bindQueue(theirs, exchange, "lines");
    const type = defineMessage(uniqueName("test.line"), z.string(), { codec: "text" });
    const lines: string[] = [];
    const endpoint = defineEndpoint(name).on(type, (line) => void lines.push(line));
    const bus = await openBus(
      { endpoints: [endpoint] },
      { types: { [type.type]: { exchange, routingKey: "lines" } } },
    );
    await bus.publish(type, "0042");
    expect((await plain.take(theirs)).content.toString()).toBe("0042");
    await plain.publish(exchange, "lines", "007", { type: type.type });
    await expect.poll(() => lines, PATIENTLY).toEqual(["0042", "007"]);
  });

  test("a binding to a missing exchange, or a missing queue, fails connect by name", async () => {
    const plain = await plainClient();
    const name = plain.endpointName("missing");
    const endpoints = [defineEndpoint(name).on(numbered(), () => {})];
    const unread = await failureOf(openBus({ endpoints, topology: "existing", connectTimeout: "1h" }));
    expect(unread.message).toContain(`the queue "${name}" does not exist`);
    const wiring = { endpoints: { [name]: { bindings: [{ exchange: "no-such-exchange" }] } } };
    const unbound = await failureOf(openBus({ endpoints, connectTimeout: "1h" }, wiring));
    expect(unbound.message).toContain('the exchange "no-such-exchange" does not exist');
  });
});
