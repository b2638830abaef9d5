import { context, propagation, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { ExportResultCode, W3CTraceContextPropagator } from "@opentelemetry/core";
import { BasicTracerProvider, SimpleSpanProcessor, type SpanExporter } from "@opentelemetry/sdk-trace-base";

/** A line for each span. A real service gives an OTLP exporter to a `BatchSpanProcessor` instead. */
const printer: SpanExporter = {
  export(spans, done) {
    for (const span of spans) console.log(`trace ${span.spanContext().traceId} ${span.name}`);
    done({ code: ExportResultCode.SUCCESS });
  },
  shutdown: async () => {},
};

/** Registers OpenTelemetry, which is all that Ackord needs. It must happen before `connect`. */
export function startTracing(): BasicTracerProvider {
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(printer)] });
  trace.setGlobalTracerProvider(provider);
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  propagation.setGlobalPropagator(new W3CTraceContextPropagator());
  return provider;
}
