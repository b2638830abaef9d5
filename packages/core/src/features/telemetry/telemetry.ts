import {
  type Attributes,
  type Context,
  context,
  propagation,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  type TextMapGetter,
  trace,
} from "@opentelemetry/api";
import type { Clock } from "../../base/clock.js";
import { PublishError, toError } from "../../base/errors.js";
import { HEADER } from "../../message/wire-headers.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import { DeferralError } from "../../receive/recovery/attempt-errors.js";
import type { Transport } from "../../seam/transport.js";
import type { DeliveryEvent } from "../../base/events.js";
import { Instruments, SCOPE } from "./instruments.js";
import type { Reporter } from "../../base/reporter.js";

type Headers = Readonly<Record<string, unknown>>;

/** Some foreign clients send a header's text as bytes. */
const headerGetter: TextMapGetter<Headers> = {
  keys: (headers) => Object.keys(headers),
  get(headers, name) {
    const value = headers[name];
    return typeof value === "string" || Buffer.isBuffer(value) ? value.toString() : undefined;
  },
};

/** Where MassTransit and Azure's SDKs put a `traceparent`. MassTransit sends through the latter, so its own comes first. */
const TRACEPARENT_ALIASES = ["MT-Activity-Id", "Diagnostic-Id"];

interface TracedAttempt {
  readonly incoming: DeliveryEvent & { readonly message: RawMessage };
  readonly members: readonly { readonly message: RawMessage }[];
  readonly number: number;
}

/** Spans and metrics, by OpenTelemetry's messaging conventions. */
export class Telemetry {
  readonly instruments: Instruments;
  readonly #transport: Transport;
  readonly #system: string;
  readonly #clock: Clock;
  readonly #tracer = trace.getTracer(SCOPE);
  /** For a received message, its latest attempt. For a held send, where the handler was when it made the call. */
  readonly #parents = new WeakMap<RawMessage | OutgoingMessage, Context>();

  /** Gives nothing unless the application has registered a provider, so that the hot paths pay for none of this. */
  static ifRegistered(
    transport: Transport,
    system: string,
    clock: Clock,
    reporter: Reporter,
  ): Telemetry | undefined {
    // The API has no call that says so. Every 1.x version of it keeps its providers here.
    const registry: unknown = Reflect.get(globalThis, Symbol.for("opentelemetry.js.api.1"));
    const { trace, metrics } = (registry ?? {}) as { trace?: unknown; metrics?: unknown };
    return trace || metrics ? new Telemetry(transport, system, clock, reporter) : undefined;
  }

  private constructor(transport: Transport, system: string, clock: Clock, reporter: Reporter) {
    this.#transport = transport;
    this.#system = system;
    this.#clock = clock;
    this.instruments = new Instruments(system, reporter);
  }

  /** Notes the parent of a send that will go out after its handler has returned. */
  hold(held: OutgoingMessage, handling: RawMessage): void {
    const active = context.active();
    this.#parents.set(held, trace.getSpan(active) ? active : (this.#parents.get(handling) ?? active));
  }

  /** The headers of a message that goes into an outbox, with the trace context of the call that made it. */
  suspend(message: OutgoingMessage): OutgoingMessage["headers"] {
    const headers = { ...message.headers };
    propagation.inject(this.#parents.get(message) ?? context.active(), headers);
    return headers;
  }

  /** Makes the send of a message from an outbox a child of the call that made it. */
  resume(message: OutgoingMessage): void {
    this.#parents.set(message, propagation.extract(ROOT_CONTEXT, message.headers ?? {}, headerGetter));
  }

  /** Counts a publish that was refused before it became a message. */
  refused(): void {
    this.instruments.sent({ ...this.#operation("send"), "error.type": "not-sent" }, 0);
  }

  /** Runs `submit` in a send span, with the trace context in the message's headers. */
  async send<Result>(message: OutgoingMessage, submit: () => Promise<Result>): Promise<Result> {
    const { original, route, destination } = message;
    // Each process has its own address for replies, which would make a new series of every metric.
    const target = message.isReply ? "(reply)" : route === "park" ? `${destination}.error` : destination;
    const parent =
      this.#parents.get(original ?? message) ?? (original ? extract(original) : context.active());
    const shared = this.#operation("send", target);
    const attributes = {
      ...shared,
      ...describe(message.id, message.type, message),
      ...this.#transport.spanAttributes?.(message),
    };
    const span = this.#tracer.startSpan(`send ${target}`, { kind: SpanKind.PRODUCER, attributes }, parent);
    const injected: Record<string, string> = {};
    propagation.inject(trace.setSpan(parent, span), injected);
    // A copy keeps the trace context that it came with, like any other application header.
    const headers = original ? { ...injected, ...message.headers } : { ...message.headers, ...injected };
    Object.assign(message, { headers });
    return this.#measure(span, shared, "sent", submit);
  }

  /** Runs one attempt in a process span, which is a child of the send. That of a batch has a link to each send. */
  process<Result>(
    { incoming, members, number }: TracedAttempt,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const { endpoint, id, type, message } = incoming;
    const parent = extract(message);
    const links = members.flatMap((member) => {
      const creation = trace.getSpanContext(extract(member.message));
      return creation ? [{ context: creation }] : [];
    });
    const shared = this.#operation("process", endpoint);
    const attributes = {
      ...shared,
      ...describe(id, type, message),
      ...this.#transport.spanAttributes?.(message),
      "ackord.attempt": number,
      ...(members.length > 1 && { "messaging.batch.message_count": members.length }),
    };
    const options = { kind: SpanKind.CONSUMER, attributes, links };
    const span = this.#tracer.startSpan(`process ${endpoint}`, options, parent);
    const active = trace.setSpan(parent, span);
    this.#parents.set(message, active);
    return this.#measure(span, shared, "processed", () => context.with(active, work));
  }

  /** Adds to the span of the attempt at this message. */
  annotate(message: RawMessage, attributes: Attributes): void {
    trace.getSpan(this.#parents.get(message) ?? ROOT_CONTEXT)?.setAttributes(attributes);
  }

  async #measure<Result>(
    span: Span,
    attributes: Attributes,
    instrument: "sent" | "processed",
    work: () => Promise<Result>,
  ): Promise<Result> {
    const started = this.#clock.monotonic();
    try {
      return await work();
    } catch (thrown) {
      if (thrown instanceof DeferralError && thrown.isFromHandler) {
        span.setAttribute("ackord.deferred", true);
        throw thrown;
      }
      const error = toError(thrown instanceof DeferralError ? thrown.cause : thrown);
      attributes["error.type"] =
        instrument === "sent" && error instanceof PublishError ? error.outcome : error.name;
      span.setAttributes(attributes).setStatus({ code: SpanStatusCode.ERROR, message: error.message });
      span.recordException(error);
      throw thrown;
    } finally {
      span.end();
      this.instruments[instrument](attributes, (this.#clock.monotonic() - started) / 1000);
    }
  }

  #operation(operation: "send" | "process", destination?: string): Attributes {
    const { server } = this.#transport;
    return {
      "messaging.system": this.#system,
      ...(server && { "server.address": server.address }),
      ...(server?.port !== undefined && { "server.port": server.port }),
      "messaging.operation.name": operation,
      "messaging.operation.type": operation,
      ...(destination !== undefined && { "messaging.destination.name": destination }),
    };
  }
}

function extract({ headers }: RawMessage): Context {
  let found = propagation.extract(ROOT_CONTEXT, headers, headerGetter);
  for (const name of TRACEPARENT_ALIASES) {
    if (trace.getSpanContext(found) || headers[name] === undefined) continue;
    found = propagation.extract(ROOT_CONTEXT, { ...headers, traceparent: headers[name] }, headerGetter);
  }
  return found;
}

function describe(
  id: string,
  type: string | undefined,
  { body, headers }: RawMessage | OutgoingMessage,
): Attributes {
  return {
    "messaging.message.id": id,
    "messaging.message.body.size": body.length,
    "messaging.message.conversation_id": headerGetter.get(headers ?? {}, HEADER.correlationId),
    "ackord.message.type": type,
    "ackord.message.key": headerGetter.get(headers ?? {}, HEADER.key),
  };
}
