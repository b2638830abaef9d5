import { azureServiceBus } from "@ackord/azure-servicebus";
import { defineEndpoint, memory } from "@ackord/core";
import { startServiceBusEmulator } from "@ackord/testkit/servicebus-emulator";
import { expect, test } from "vitest";
import { Job, quiet, start, watch } from "../packages/core/test/support/setting.ts";
import { expectOneTrace, recordTelemetry } from "./support/telemetry.ts";

test("one trace runs through handlers, retries and replay in memory", () =>
  expectOneTrace(memory(), "memory", "traced"));

test("one trace runs through handlers, retries and replay on the Service Bus emulator", async () => {
  await using emulator = await startServiceBusEmulator();
  await expectOneTrace(
    azureServiceBus({ connectionString: emulator.connectionString }),
    "servicebus",
    "traced",
  );
});

test("outstanding confirms are observed", async () => {
  const { metric } = recordTelemetry();
  const { bus, broker } = await start();
  broker.auto = false;
  for (const n of [1, 2, 3]) watch(bus.publish(Job, { n }));
  expect(await metric("ackord.publish.outstanding")).toBe(3);
  broker.answerAll();
  expect(await metric("ackord.publish.outstanding")).toBe(0);
});

test("a foreign producer's trace is joined, even if its header is bytes", async () => {
  const { named } = recordTelemetry();
  const { broker } = await start({ endpoints: [defineEndpoint("work").otherwise(() => {})] });
  const traceId = "1234".repeat(8);
  broker.put({ headers: { traceparent: Buffer.from(`00-${traceId}-${"56".repeat(8)}-01`) } });
  await quiet();
  expect(named("process work").map((span) => span.spanContext().traceId)).toEqual([traceId]);
});

test("with no provider registered, nothing is added to a message", async () => {
  const { bus, broker } = await start();
  await bus.publish(Job, { n: 1 });
  expect(broker.stored[0].headers).toBeUndefined();
});
