import { defineEndpoint, defineRequest } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { describeOnRabbit, uniqueName } from "../../../tools/rabbitmq/test-broker.js";
import { exchangeAddressOf } from "../src/replies/exchange-reply.js";
import { openBus } from "./open-bus.js";
import { PATIENTLY, plainClient } from "./plain-amqp.js";

const Quote = defineRequest("pricing.quote", z.object({ sku: z.string() }), z.object({ cents: z.number() }));

async function setUp() {
  const plain = await plainClient();
  const name = plain.endpointName("pricing");
  const downs: unknown[] = [];
  const endpoints = [defineEndpoint(name).answer(Quote, ({ sku }) => ({ cents: sku.length }))];
  const bus = await openBus({ endpoints, on: { down: (event) => downs.push(event) } });
  const ask = (replyTo: string) =>
    plain.publish("", name, '{"sku":"abc"}', { type: Quote.type, replyTo, correlationId: replyTo });
  return { plain, name, bus, downs, ask };
}

describeOnRabbit("a caller whose replyTo has a slash", () => {
  test("is answered through the exchange that it names, or at the queue of that name", async () => {
    const { plain, ask } = await setUp();
    const [exchange, queue] = [await plain.exchange("direct"), await plain.queue()];
    for (const key of ["key", "a/b", ""]) await plain.channel.bindQueue(queue, exchange, key);
    const slashed = await plain.queue({}, `${exchange}/${uniqueName("queue")}`);
    for (const [replyTo, destination] of [
      [`${exchange}/key`, queue],
      [`${exchange}/a/b`, queue],
      [`${exchange}/`, queue],
      [`direct://${exchange}/key`, queue],
      [`/${queue}`, queue],
      [slashed, slashed],
    ] as const) {
      await ask(replyTo);
      const { content, properties } = await plain.take(destination);
      expect([String(content), properties.correlationId]).toEqual(['{"cents":3}', replyTo]);
    }
    expect(await plain.count(queue)).toBe(0);
  });

  test("is reported if the exchange is forbidden, and costs nobody else a link", async () => {
    const { name, bus, downs, ask } = await setUp();
    const failures: string[] = [];
    bus.on("requestFailed", ({ error }) => failures.push(error.message));
    await ask("amq.rabbitmq.trace/key");
    await expect.poll(() => failures, PATIENTLY).toEqual([expect.stringContaining("amq.rabbitmq.trace")]);
    expect(await bus.request(name, Quote, { sku: "ab" })).toEqual({ cents: 2 });
    expect(downs).toEqual([]);
  });
});

test("the token of a direct reply-to is never read as an exchange", () => {
  expect(exchangeAddressOf("amq.rabbitmq.reply-to.g1h2/AA==.x/y")).toBeUndefined();
});
