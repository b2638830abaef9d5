import { azureServiceBus } from "@ackord/azure-servicebus";
import { defineEndpoint, defineMessage, defineSaga, memory, memoryStore } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { trace } from "@opentelemetry/api";
import { expect, test } from "vitest";
import { z } from "zod";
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

test("one trace follows a message through the outbox and a saga, and the outbox has gauges", async () => {
  const { metric, named } = recordTelemetry();
  const [store, Order] = [memoryStore(), defineMessage("order", z.string())];
  const saga = defineSaga("checkout", { store, state: z.null(), initial: () => null }).startedBy(
    Order,
    String,
    (order, ctx) => ctx.send("missing", Order, order),
  );
  await using t = await createTestBus({ outbox: store, endpoints: [saga] });
  const request = await trace
    .getTracer("application")
    .startActiveSpan("request", (span) =>
      t.bus.transaction((_, outbox) => outbox.publish(Order, "1")).then(() => span),
    );
  await t.clock.advance("10s");

  const [[sent], [step], [next]] = ["send order", "process checkout", "send missing"].map(named);
  expect([sent, step, next].map((span) => span.parentSpanContext.spanId)).toEqual(
    [request, sent, step].map((span) => span.spanContext().spanId),
  );
  expect(step.attributes["ackord.saga.key"]).toBe("1");
  expect([await metric("ackord.outbox.depth"), await metric("ackord.outbox.oldest_age")]).toEqual([1, 10]);
});
