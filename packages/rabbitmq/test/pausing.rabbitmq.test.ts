import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { numbered, openBus } from "./open-bus.js";
import { PATIENTLY, gate, plainClient, times } from "./plain-amqp.js";

describeOnRabbit("pausing and resuming", () => {
  // More often than the queue's delivery limit of 50.
  test("60 times behind a blocked handler parks nothing", async () => {
    const plain = await plainClient();
    const [name, type, { open, opened }] = [plain.endpointName("pause"), numbered(), gate()];
    const runs: number[] = [];
    const endpoint = defineEndpoint(name, { concurrency: 1, prefetch: 10 }).on(
      type,
      ({ n }) => (runs.push(n), opened),
    );
    const bus = await openBus({ endpoints: [endpoint] });
    await Promise.all(times(8, (n) => bus.send(name, type, { n })));
    const held = () => bus.inFlight().length;
    for (let round = 0; round < 60; round++) {
      await expect.poll(held, { ...PATIENTLY, interval: 2 }).toBe(8);
      bus.endpoint(name).pause();
      await expect.poll(held, { ...PATIENTLY, interval: 2 }).toBe(1);
      bus.endpoint(name).resume();
    }
    open();
    await expect.poll(() => runs.toSorted((a, b) => a - b), PATIENTLY).toEqual(times(8, (n) => n));
    expect(await plain.count(`${name}.error`)).toBe(0);
  });
});
