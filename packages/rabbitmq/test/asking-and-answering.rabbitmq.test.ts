import { defineEndpoint, defineRequest, describeTopology } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import type { Message } from "amqplib";
import { expect, test } from "vitest";
import { z } from "zod";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { openBus } from "./open-bus.js";
import { PATIENTLY, failureOf, plainClient } from "./plain-amqp.js";

const Quote = defineRequest("pricing.quote", z.object({ sku: z.string() }), z.object({ cents: z.number() }));

const pricing = (name: string) =>
  defineEndpoint(name).answer(Quote, ({ sku }) => {
    if (sku === "") throw new RangeError("no such thing");
    return { cents: sku.length };
  });

describeOnRabbit("requests with plain amqplib", () => {
  test.each(["direct reply-to", "an exclusive queue"])("it asks through %s", async (way) => {
    const plain = await plainClient();
    const { channel } = plain;
    const name = plain.endpointName("pricing");
    const bus = await openBus({ endpoints: [pricing(name)] });
    const replyTo =
      way === "direct reply-to"
        ? "amq.rabbitmq.reply-to"
        : (await channel.assertQueue("", { exclusive: true })).queue;
    const replies = new Map<string, Message>();
    await channel.consume(replyTo, (reply) => reply && replies.set(reply.properties.correlationId, reply), {
      noAck: true,
    });
    await plain.publish("", name, '{"sku":"abc"}', { type: Quote.type, replyTo, correlationId: "1" });
    await plain.publish("", name, '{"sku":""}', { type: Quote.type, replyTo, correlationId: "2" });
    await expect.poll(() => replies.size, PATIENTLY).toBe(2);
    expect(JSON.parse(String(replies.get("1")!.content))).toEqual({ cents: 3 });
    expect(JSON.parse(String(replies.get("2")!.content))).toEqual({
      name: "RangeError",
      message: "no such thing",
    });
    const sendId = { "ackord-send-id": expect.any(String) };
    expect(replies.get("1")!.properties.headers).toEqual(sendId);
    expect(replies.get("2")!.properties.headers).toEqual({ ...sendId, "ackord-reply": "failed" });
    expect(await bus.failed(name).list()).toEqual([]);
  });

  test("it answers with a bare body and the correlation id", async () => {
    const plain = await plainClient();
    const queue = await plain.queue();
    await plain.channel.consume(queue, (request) => {
      if (!request) return;
      const { replyTo, correlationId } = request.properties;
      const { sku } = JSON.parse(String(request.content));
      plain.channel.sendToQueue(replyTo, Buffer.from(`{"cents":${sku}}`), { correlationId });
      plain.channel.ack(request);
    });
    const bus = await openBus();
    const answers = await Promise.all(["1", "2"].map((sku) => bus.request(queue, Quote, { sku })));
    expect(answers).toEqual([{ cents: 1 }, { cents: 2 }]);
    expect((await failureOf(bus.request("nobody", Quote, { sku: "1" }))).outcome).toBe("unroutable");
  });

  test("it has gone, or gave an address that leads nowhere, and its request is still acked", async () => {
    const plain = await plainClient();
    const name = plain.endpointName("pricing");
    const events: string[] = [];
    const bus = await openBus({
      endpoints: [pricing(name)],
      on: {
        down: () => events.push("down"),
        requestFailed: () => events.push("failed"),
        retried: () => events.push("retried"),
      },
    });
    const full = await plain.queue({ maxLength: 0, arguments: { "x-overflow": "reject-publish" } });
    for (const replyTo of ["gone", full, "amq.rabbitmq.reply-to.g1h2AA==", "exchange/key"])
      await plain.publish("", name, '{"sku":"a"}', { type: Quote.type, replyTo, correlationId: "1" });
    expect(await bus.request(name, Quote, { sku: "ab" })).toEqual({ cents: 2 });
    await bus.close();
    expect([events, await plain.count(name), await plain.count(`${name}.error`)]).toEqual([[], 0, 0]);
  });

  test("its reply goes to its queue, though an endpoint of that name is mapped elsewhere", async () => {
    const plain = await plainClient();
    const [name, replyTo] = [plain.endpointName("pricing"), await plain.queue()];
    await openBus({ endpoints: [pricing(name)] }, { endpoints: { [replyTo]: { queue: "elsewhere" } } });
    await plain.publish("", name, '{"sku":"a"}', { type: Quote.type, replyTo, correlationId: "1" });
    expect(String((await plain.take(replyTo)).content)).toBe('{"cents":1}');
  });
});

test("reply queues are described, and left out of the definitions", () => {
  const { entities, definitions } = describeTopology({
    transport: rabbitmq({ url: "amqp://localhost" }),
    endpoints: [pricing("pricing")],
  });
  expect(entities).toContainEqual(
    expect.objectContaining({ kind: "temporary-queue", name: "ackord.reply.<id>" }),
  );
  expect(JSON.stringify(definitions)).not.toContain("ackord.reply");
});
