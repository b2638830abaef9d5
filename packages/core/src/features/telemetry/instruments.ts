import {
  type Attributes,
  type Histogram,
  type Meter,
  metrics,
  type ObservableCallback,
} from "@opentelemetry/api";
import type { OutboxStatus } from "../../seam/outbox.js";
import type { Reporter } from "../../base/reporter.js";

export const SCOPE = "ackord";

/** Its instruments do nothing unless the application has registered a provider. */
export function getMeter(): Meter {
  return metrics.getMeter(SCOPE);
}

/** The conventions' advice for durations in seconds. */
const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 7.5, 10];

const COUNTED_EVENTS = [
  ["received", "messaging.client.consumed.messages", "Deliveries received"],
  ["retried", "ackord.retries", "Failed attempts that were retried"],
  ["deferred", "ackord.deferred.messages", "Attempts that ended in ctx.defer"],
  ["rateLimited", "ackord.rate_limited.messages", "Times that a message had to wait for a rate limit"],
  ["parked", "ackord.parked.messages", "Messages moved to an error queue"],
  ["keyHeld", "ackord.holding.messages", "Failed messages that held their key"],
  ["expired", "ackord.expired.messages", "Messages that were dropped because they had expired"],
  ["suppressed", "ackord.suppressed.messages", "Deliveries of finished messages that were not run again"],
] as const;

const OUTBOX_GAUGES = [
  ["ackord.outbox.depth", "Committed messages that the broker has not confirmed", "{message}", "depth", 1],
  ["ackord.outbox.oldest_age", "The age of the oldest of those", "s", "oldestAge", 1_000],
  ["ackord.outbox.set_aside", "Messages that the relays have given up on", "{message}", "setAside", 1],
] as const;

const OVERDUE_GAUGES = [
  ["ackord.timers.overdue", "Timers that were due more than 30 seconds ago", "{timer}", "timers", 1],
  ["ackord.timers.lateness", "The time since the oldest of those was due", "s", "lateness", 1_000],
  [
    "ackord.schedules.overdue",
    "Schedules that were due more than 30 seconds ago",
    "{schedule}",
    "schedules",
    1,
  ],
] as const;

const AUDIT_GAUGES = [
  ["ackord.audit.waiting", "Audit records that are not written yet", "{record}", "waiting", 1],
  ["ackord.audit.lost", "Audit records that this process has dropped", "{record}", "lost", 1],
] as const;

type Gauge<Field> = readonly [name: string, description: string, unit: string, field: Field, divisor: number];

/** One bus's metrics. */
export class Instruments {
  readonly #meter = getMeter();
  readonly #system: string;
  readonly #sent = this.#meter.createCounter("messaging.client.sent.messages", {
    description: "Publishes and sends, with the outcome of a failed one in error.type",
    unit: "{message}",
  });
  readonly #sendDuration = this.#histogram(
    "messaging.client.operation.duration",
    "Time until a send's answer",
  );
  readonly #processDuration = this.#histogram("messaging.process.duration", "Time that one attempt took");
  /** Ends the watch of each endpoint's latest pause. */
  readonly #pauseWatches = new Map<string, () => void>();

  constructor(system: string, reporter: Reporter) {
    this.#system = system;
    for (const [event, name, description] of COUNTED_EVENTS) {
      const counter = this.#meter.createCounter(name, { description, unit: "{message}" });
      reporter.on(event, ({ endpoint }) =>
        counter.add(1, {
          "messaging.system": system,
          "messaging.operation.name": "process",
          "messaging.destination.name": endpoint,
        }),
      );
    }
  }

  sent(attributes: Attributes, seconds: number): void {
    this.#sent.add(1, attributes);
    this.#sendDuration.record(seconds, attributes);
  }

  processed(attributes: Attributes, seconds: number): void {
    this.#processDuration.record(seconds, attributes);
  }

  /** Reports the unconfirmed messages until the returned function is called. */
  watchOutstanding(read: () => number): () => void {
    const outstanding = this.#meter.createObservableUpDownCounter("ackord.publish.outstanding", {
      description: "Messages that are written and unconfirmed",
      unit: "{message}",
    });
    const observe: ObservableCallback = (result) =>
      result.observe(read(), { "messaging.system": this.#system });
    outstanding.addCallback(observe);
    return () => outstanding.removeCallback(observe);
  }

  /** Reports what waits in the outbox until the returned function is called. */
  watchOutbox(read: () => OutboxStatus): () => void {
    return this.#watch(OUTBOX_GAUGES, read);
  }

  /** Reports what is overdue until the returned function is called. */
  watchOverdue(read: () => Record<"timers" | "lateness" | "schedules", number>): () => void {
    return this.#watch(OVERDUE_GAUGES, read);
  }

  /** Reports on the audit's records until the returned function is called. */
  watchAudit(read: () => Record<"waiting" | "lost", number>): () => void {
    return this.#watch(AUDIT_GAUGES, read);
  }

  #watch<Field extends string>(
    gauges: readonly Gauge<Field>[],
    read: () => Record<NoInfer<Field>, number>,
  ): () => void {
    const stops = gauges.map(([name, description, unit, field, divisor]) => {
      const gauge = this.#meter.createObservableGauge(name, { description, unit });
      const observe: ObservableCallback = (result) =>
        result.observe(read()[field] / divisor, { "messaging.system": this.#system });
      gauge.addCallback(observe);
      return () => gauge.removeCallback(observe);
    });
    return () => stops.forEach((stop) => stop());
  }

  /** Reports how long an endpoint has been paused, until the returned function is called. It then reports 0 once. */
  watchPause(endpoint: string, read: () => number): () => void {
    const gauge = this.#meter.createObservableGauge("ackord.endpoint.paused_for", {
      description: "How long pauseOn has kept an endpoint stopped",
      unit: "s",
    });
    const attributes = { "messaging.system": this.#system, "messaging.destination.name": endpoint };
    let isOver = false;
    const observe: ObservableCallback = (result) => {
      result.observe(isOver ? 0 : read() / 1_000, attributes);
      if (isOver) stop();
    };
    const stop = (): void => gauge.removeCallback(observe);
    this.#pauseWatches.get(endpoint)?.();
    this.#pauseWatches.set(endpoint, stop);
    gauge.addCallback(observe);
    return () => (isOver = true);
  }

  #histogram(name: string, description: string): Histogram {
    return this.#meter.createHistogram(name, {
      description,
      unit: "s",
      advice: { explicitBucketBoundaries: BUCKETS },
    });
  }
}
