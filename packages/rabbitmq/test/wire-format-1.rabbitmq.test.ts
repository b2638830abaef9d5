import { readFileSync } from "node:fs";
import { defineEndpoint, defineMessage, describeTopology } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import type { Message } from "amqplib";
import { expect, test } from "vitest";
import { z } from "zod";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { openBus } from "./open-bus.js";
import { openDriver } from "./open-driver.js";
import { PATIENTLY, plainClient } from "./plain-amqp.js";

// Messages and queues outlive an upgrade. A change to this fixture is a new wire format.
const fixture = JSON.parse(readFileSync(new URL("wire-format-1.json", import.meta.url), "utf8"));

const Placed = defineMessage("wire.order-placed", z.object({ orderId: z.string() }));
const options = { id: "order-1", sendId: "send-1", correlationId: "checkout-1", headers: { tenant: "acme" } };

/** Leaves out the headers that the broker adds. */
function seen({ fields, properties, content }: Message) {
  const headers = Object.entries(properties.headers ?? {}).filter(
    ([name]) => !/^x-(.*death|delivery)/.test(name),
  );
  const { routingKey } = fields;
  return {
    routingKey,
    properties: { ...properties, headers: Object.fromEntries(headers) },
    body: content.toString(),
  };
}

describeOnRabbit("wire format 1", () => {
  test("is what a plain consumer sees", async () => {
    const plain = await plainClient();
    const queue = await plain.queue({}, "wire-plain");
    const bus = await openBus();
    await plain.channel.assertExchange("ackord", "topic");
    await plain.channel.bindQueue(queue, "ackord", Placed.type);
    await bus.send(queue, Placed, { orderId: "A" }, options);
    expect(seen(await plain.take(queue))).toEqual(fixture.sent);
    await bus.publish(Placed, { orderId: "A" }, options);
    expect(seen(await plain.take(queue))).toEqual(fixture.published);
    await bus.send(queue, Placed, { orderId: "A" }, { ...options, delay: 500 });
    expect(seen(await plain.take(queue))).toEqual(fixture.delayed);
  });

  test("is understood from a plain producer, and its resend is dropped", async () => {
    const plain = await plainClient();
    const name = plain.endpointName("wire");
    const runs: unknown[] = [];
    const endpoint = defineEndpoint(name).on(Placed, (order, { id, correlationId, headers }) => {
      runs.push({ order, id, correlationId, headers });
    });
    const bus = await openBus({ endpoints: [endpoint] });
    let suppressed = 0;
    bus.on("suppressed", () => suppressed++);
    for (const { body, properties } of [fixture.delayed, fixture.sent])
      await plain.publish("", name, body, properties);
    await expect.poll(() => suppressed, PATIENTLY).toBe(1);
    expect(runs).toEqual([
      { order: { orderId: "A" }, id: "order-1", correlationId: "checkout-1", headers: { tenant: "acme" } },
    ]);
  });

  test("keeps the arguments of its queues, which a broker cannot change", () => {
    const endpoints = [defineEndpoint("billing").on(Placed, () => {})];
    const { entities } = describeTopology({ transport: rabbitmq({ url: "amqp://localhost" }), endpoints });
    const queues = entities.filter(({ kind }) => kind === "queue");
    const pinned = queues.filter(({ name }) => name in fixture.queues);
    // A queue that lacks the timeout is still taken for ours, and the sink is no longer created.
    const { "ackord.delay.sink": _sink, ...expected } = structuredClone(fixture.queues);
    for (const name of ["billing", "billing.error"]) expected[name]["x-consumer-timeout"] = 34_560_000_000;
    expect(Object.fromEntries(pinned.map(({ name, properties }) => [name, properties["arguments"]]))).toEqual(
      expected,
    );
    expect(queues).toHaveLength(31);
  });

  test("takes a queue with those arguments for its own", async () => {
    const plain = await plainClient();
    const name = plain.endpointName("wire");
    const table = { ...fixture.queues.billing, "x-dead-letter-routing-key": `${name}.error` };
    await plain.channel.assertQueue(name, { arguments: table });
    await plain.publish("", name, "x");
    const driver = openDriver();
    await driver.declare(name);
    const { deliveries } = await driver.receive(name, 1);
    await expect.poll(() => deliveries[0]?.custody, PATIENTLY).toBe("dead-letters");
  });
});
