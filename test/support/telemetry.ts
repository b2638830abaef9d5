import { connect, defineEndpoint, defineMessage, PermanentError } from "@ackord/core";
import { context, metrics, propagation, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import {
  AggregationTemporality,
  InMemoryMetricExporter,
  MeterProvider,
  PeriodicExportingMetricReader,
} from "@opentelemetry/sdk-metrics";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { expect, onTestFinished } from "vitest";
import { z } from "zod";

/** Registers the real SDK for one test. */
export function recordTelemetry() {
  const spans = new InMemorySpanExporter();
  const exported = new InMemoryMetricExporter(AggregationTemporality.CUMULATIVE);
  const meters = new MeterProvider({ readers: [new PeriodicExportingMetricReader({ exporter: exported })] });
  trace.setGlobalTracerProvider(
    new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] }),
  );
  metrics.setGlobalMeterProvider(meters);
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  propagation.setGlobalPropagator(new W3CTraceContextPropagator());
  onTestFinished(async () => {
    await meters.shutdown();
    for (const api of [trace, metrics, context, propagation]) api.disable();
  });

  /** The sum, or for a histogram the count, over the points that pass `filter`. */
  async function metric(name, filter = (_attributes) => true) {
    await meters.forceFlush();
    const all = exported
      .getMetrics()
      .at(-1)
      .scopeMetrics.flatMap((scope) => scope.metrics);
    const points = all.find((each) => each.descriptor.name === name)?.dataPoints ?? [];
    return points
      .filter((point) => filter(point.attributes))
      .reduce((sum, { value }) => sum + (value.count ?? value), 0);
  }
  return { metric, named: (name) => spans.getFinishedSpans().filter((span) => span.name === name) };
}

/** One message fails, is retried later, is parked, is replayed and then publishes: all in one trace. */
export async function expectOneTrace(transport, system, name, attributes = {}) {
  const { metric, named } = recordTelemetry();
  const Order = defineMessage(`${name}.order`, z.number());
  const Receipt = defineMessage(`${name}.receipt`, z.number());
  const tracer = trace.getTracer("application");
  const failures = [new RangeError("once"), new PermanentError("twice")];
  const endpoint = defineEndpoint(name, { retry: { delayed: [1] } })
    .on(Order, async (n, ctx) => {
      await Promise.resolve();
      if (failures.length > 0) throw failures.shift();
      tracer.startActiveSpan("charge", (span) => (ctx.publish(Receipt, n), span.end()));
    })
    .on(Receipt, () => {});
  await using bus = await connect({ transport, endpoints: [endpoint] });
  const next = (event, type = Order.type) =>
    new Promise((resolve) => bus.on(event, (each) => each.type === type && resolve()));

  const parked = next("parked");
  const options = { id: "order-1", sendId: "first", correlationId: "checkout" };
  const root = await tracer.startActiveSpan("request", (span) =>
    bus.publish(Order, 1, options).then(() => span),
  );
  await parked;
  await Promise.all([next("handled", Receipt.type), bus.failed(name).replay()]);
  await Promise.all([next("suppressed"), bus.publish(Order, 1, options)]);
  await expect(bus.send(`${name}-missing`, Order, 1)).rejects.toThrow(/unroutable/);
  await expect(bus.publish(Order, "1")).rejects.toThrow(/not-sent/);

  const [sent] = named(`send ${Order.type}`);
  expect(sent).toMatchObject({
    kind: SpanKind.PRODUCER,
    parentSpanContext: { spanId: root.spanContext().spanId },
    attributes: {
      "messaging.system": system,
      ...attributes,
      "messaging.operation.type": "send",
      "messaging.destination.name": Order.type,
      "messaging.message.id": "order-1",
      "messaging.message.conversation_id": "checkout",
    },
  });
  const processed = named(`process ${name}`);
  expect(processed[0].attributes).toMatchObject(attributes);
  const [receiptSent] = named(`send ${Receipt.type}`);
  const idOf = (span) => span.spanContext().spanId;
  expect(
    processed.map((span) => [span.kind, span.parentSpanContext.spanId, span.attributes["error.type"]]),
  ).toEqual([
    [SpanKind.CONSUMER, idOf(sent), "RangeError"],
    [SpanKind.CONSUMER, idOf(sent), "PermanentError"],
    [SpanKind.CONSUMER, idOf(sent), undefined],
    [SpanKind.CONSUMER, idOf(receiptSent), undefined],
  ]);
  expect(named("charge")[0].parentSpanContext.spanId).toBe(idOf(processed[2]));
  expect(receiptSent.parentSpanContext.spanId).toBe(idOf(named("charge")[0]));
  const copies = [...named(`send ${name}`), ...named(`send ${name}.error`)];
  expect(copies.map((span) => span.spanContext().traceId)).toEqual(Array(3).fill(root.spanContext().traceId));
  expect(named(`send ${name}-missing`)).toMatchObject([
    { status: { code: SpanStatusCode.ERROR }, attributes: { "error.type": "unroutable" } },
  ]);

  const sentWith = (outcome) =>
    metric("messaging.client.sent.messages", (each) => each["error.type"] === outcome);
  expect([await sentWith(undefined), await sentWith("unroutable"), await sentWith("not-sent")]).toEqual([
    6, 1, 1,
  ]);
  expect(await metric("messaging.process.duration")).toBe(4);
  expect(await metric("messaging.client.consumed.messages")).toBe(5);
  for (const counter of ["ackord.retries", "ackord.parked.messages", "ackord.suppressed.messages"]) {
    expect(await metric(counter), counter).toBe(1);
  }
}
