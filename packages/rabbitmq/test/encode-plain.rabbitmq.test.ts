import { ConfirmationPublisher } from "@ackord/rabbitmq";
import type { Options } from "amqplib";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { frameBufferOf, limitsOf } from "../src/connection/amqplib-internals.js";
import { encodePlain } from "../src/send/encode-plain.js";
import { fastPublish } from "../src/send/fast-publish.js";
import { openConnection, plainClient } from "./plain-amqp.js";

const mostly = <Usual, Rare>(usual: fc.Arbitrary<Usual>, rare: fc.Arbitrary<Rare>) =>
  fc.oneof({ weight: 30, arbitrary: usual }, { weight: 1, arbitrary: rare });
const around = (edge: number) => fc.integer({ min: edge - 2, max: edge + 2 });
const ofLength = (length: fc.Arbitrary<number>) => length.map((count) => "x".repeat(count));
const rarely = <Value>(value: Value) => mostly(fc.constant(undefined), fc.constant(value));

const text = mostly(
  fc.string({ unit: "binary-ascii", maxLength: 40 }),
  fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\u0080", "\u0100", "\ud800"),
    ofLength(around(255)),
  ),
);
const optional = mostly(fc.option(text, { nil: undefined }), fc.constantFrom(null, 7));
const headerValue = mostly(
  fc.oneof(
    text,
    fc.constant(undefined),
    ...[0x80, 0x8000, 2 ** 31].flatMap((edge) => [around(edge), around(-edge)]),
  ),
  fc.oneof(fc.jsonValue(), fc.double(), ofLength(fc.integer({ min: 1_800, max: 2_100 }))),
);
const table = fc.dictionary(text, headerValue, { maxKeys: 3 });
const messages = fc.record({
  exchange: text,
  routingKey: text,
  size: mostly(fc.nat(300), fc.integer({ min: 130_500, max: 131_200 })),
  options: fc.record({
    mandatory: fc.boolean(),
    persistent: mostly(fc.boolean(), fc.constant(undefined)),
    contentType: optional,
    messageId: optional,
    type: optional,
    headers: mostly(
      fc.option(table, { nil: undefined }),
      table.map((inherited) => Object.create(inherited)),
    ),
    CC: rarely("copy"),
    contentEncoding: rarely(""),
    priority: rarely(0),
    correlationId: optional,
    replyTo: optional,
    expiration: rarely(0),
    timestamp: rarely(0),
    userId: rarely("guest"),
    appId: rarely("a"),
  }),
});

const plainMessage = ["", "", Buffer.from("x"), { persistent: true }, () => {}] as const;

describeOnRabbit("the encoder of plain messages", () => {
  test("gives amqplib's very bytes or error, whatever the message", async () => {
    const channel = await (await openConnection()).createConfirmChannel();
    const written: Buffer[] = [];
    const write = vi.spyOn(frameBufferOf(channel)!, "write");
    write.mockImplementation((frames) => written.push(frames) > 0);
    onTestFinished(() => write.mockRestore());
    const publishers = [fastPublish(channel), channel.publish.bind(channel)];

    const runs = 3_000;
    let encoded = 0;
    const property = fc.property(messages, ({ exchange, routingKey, size, options }) => {
      const [ours, amqplibs] = publishers.map((publish) => {
        try {
          publish(exchange, routingKey, Buffer.alloc(size, "body"), options as Options.Publish, () => {});
        } catch (error) {
          written.push(Buffer.from(String(error)));
        }
        return Buffer.concat(written.splice(0)).toString("latin1");
      });
      expect(ours).toBe(amqplibs);
      const { frameMax } = limitsOf(channel);
      if (encodePlain(1, frameMax, exchange, routingKey, Buffer.alloc(size), options as Options.Publish))
        encoded++;
    });
    fc.assert(property, { seed: 1, numRuns: runs });
    expect(encoded).toBeGreaterThan(runs / 5);
    expect(runs - encoded).toBeGreaterThan(runs / 5);
  });

  test("writes a plain message without amqplib", async () => {
    const channel = await (await openConnection()).createConfirmChannel();
    const publish = fastPublish(channel);
    const write = vi.spyOn(frameBufferOf(channel)!, "write").mockImplementation(() => {
      throw new Error(new Error().stack!.includes("sendMessage") ? "by amqplib" : "by Ackord");
    });
    onTestFinished(() => write.mockRestore());
    expect(() => publish(...plainMessage)).toThrow("by Ackord");
    expect(() => channel.publish(...plainMessage)).toThrow("by amqplib");
  });

  test("leaves a closing connection to refuse the message", async () => {
    const connection = await openConnection();
    const publish = fastPublish(await connection.createConfirmChannel());
    const closed = connection.close();
    expect(() => publish(...plainMessage)).toThrow("Connection closing");
    await closed;
  });

  test("does not revive a channel that has closed", async () => {
    const channel = await (await openConnection()).createConfirmChannel();
    const before = fastPublish(channel);
    const closed = channel.close();
    for (const publish of [before, fastPublish(channel)])
      expect(() => publish(...plainMessage)).toThrow("Channel closing");
    await closed;
  });

  test.for([
    ["the channel's publish", (channel) => channel, "publish"],
    ["ConfirmChannel's publish", (channel) => Object.getPrototypeOf(channel), "publish"],
    ["Channel's publish", (channel) => Object.getPrototypeOf(Object.getPrototypeOf(channel)), "publish"],
    ["the channel's sendMessage", (channel) => Object.getPrototypeOf(channel), "sendMessage"],
    ["the connection's sendMessage", (channel) => Object.getPrototypeOf(channel.connection), "sendMessage"],
  ])("never passes by a wrapper of %s, however late it comes", async ([, ownerOf, method]) => {
    const channel = await (await openConnection()).createConfirmChannel();
    const before = fastPublish(channel);
    const source = String(ownerOf(channel)[method]);
    const wrapper = Object.assign(vi.spyOn(ownerOf(channel), method), { toString: () => source });
    onTestFinished(() => wrapper.mockRestore());
    for (const publish of [before, fastPublish(channel)]) publish(...plainMessage);
    expect(wrapper).toHaveBeenCalledTimes(2);
    await channel.waitForConfirms();
  });

  test("keeps a header that an instrumentation of amqplib adds", async () => {
    const plain = await plainClient();
    const queue = await plain.queue();
    const prototype = Object.getPrototypeOf(plain.channel);
    const { publish } = prototype;
    const wrapper = vi.spyOn(prototype, "publish").mockImplementation(function (this: unknown, ...args) {
      Object.assign((args[3] as Options.Publish).headers, { traceparent: "a trace" });
      return publish.apply(this, args);
    });
    onTestFinished(() => wrapper.mockRestore());
    await using publisher = await ConfirmationPublisher.create(plain.connection);
    await publisher.publish("", queue, Buffer.from("x"));
    expect((await plain.take(queue)).properties.headers).toEqual({ traceparent: "a trace" });
  });
});
