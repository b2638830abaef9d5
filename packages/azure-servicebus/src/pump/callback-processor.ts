import { inspect } from "node:util";
import { ConfigurationError, PermanentError } from "@ackord/core";
import type { BusEvents } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { synchronous, toError } from "@ackord/core/internal";
import type { Delivery, Settlement } from "@ackord/core/adapter";
import type { MessageLabel, Processor, Reporter, Run } from "@ackord/core/internal";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import { idOf } from "../wire-format.js";
import type { ErrorDecision, PumpSettings, ReceiveContext } from "./pump-options.js";

type Received = Delivery<ServiceBusReceivedMessage>;

const COMPLETE: Settlement = { kind: "complete" };

/** Turns what `onMessage` and `onError` do into a settlement. */
export class CallbackProcessor implements Processor<ServiceBusReceivedMessage> {
  readonly #name: string;
  readonly #settings: PumpSettings;
  readonly #reporter: Reporter;

  constructor(name: string, settings: PumpSettings, reporter: Reporter) {
    this.#name = name;
    this.#settings = settings;
    this.#reporter = reporter;
  }

  label({ message, identity }: Received): MessageLabel {
    const label = {
      trackingKey: identity,
      id: idOf(message) ?? identity ?? "",
      type: message.subject,
      key: message.sessionId,
    };
    try {
      const key: unknown = this.#settings.tracking.identify?.(message) ?? "";
      if (typeof synchronous("tracking.identify", key) !== "string") {
        throw new TypeError(`tracking.identify must return a string or undefined, not a ${typeof key}`);
      }
      if (key !== "") label.trackingKey = `${this.#name.toLowerCase()}:key:${key as string}`;
    } catch (error) {
      this.#reporter.emit("trackingFailed", { ...this.#about(label), error: toError(error) });
    }
    return label;
  }

  async process(run: Run<ServiceBusReceivedMessage>): Promise<Settlement> {
    const { label } = run;
    const delivery = run.jobs[0]?.delivery as Received;
    const { onMessage, onError = decide } = this.#settings;
    const { message, deliveryCount: attempt } = delivery;
    const context = new Context(delivery, label, run);
    const startedAt = this.#reporter.hasListener("handled") ? systemClock.monotonic() : undefined;
    try {
      await onMessage(message, context);
    } catch (thrown) {
      const error = toError(thrown);
      if (run.shutdown.aborted) return { kind: "release" };
      return this.#carryOut(await onError(error, message, context), error, delivery, label);
    }
    if (startedAt !== undefined) {
      const duration = systemClock.monotonic() - startedAt;
      this.#reporter.emit("handled", { ...this.#about(label), attempt, duration, payload: message.body });
    }
    return COMPLETE;
  }

  #carryOut(decision: ErrorDecision, error: Error, delivery: Received, label: MessageLabel): Settlement {
    const about = { ...this.#about(label), error };
    const attempts = delivery.deliveryCount;
    switch (delivery.custody === "deleted" ? "handled" : decision) {
      case "retry":
        this.#reporter.emit("retried", { ...about, attempt: attempts, delay: 0 });
        return { kind: "release" };
      case "handled":
        this.#reporter.emit("discarded", { ...about, attempts });
        return COMPLETE;
      case "dead-letter":
        this.#reporter.emit("parked", { ...about, attempts });
        return { kind: "dead-letter", reason: String(error.name), description: String(error.message) };
      default:
        throw new ConfigurationError(
          `onError must return "retry", "handled" or "dead-letter", and returned ${inspect(decision, { depth: -1 })}`,
        );
    }
  }

  #about({ id, type }: MessageLabel): BusEvents["suppressed"] {
    return { endpoint: this.#name, id, type };
  }
}

function decide(error: Error): ErrorDecision {
  return error instanceof PermanentError ? "dead-letter" : "retry";
}

/** Every member is its own and enumerable, so that `{ ...ctx }` has them all. */
class Context implements ReceiveContext {
  readonly idempotencyKey: string;
  readonly attempt: number;
  readonly redelivered: boolean;
  declare readonly signal: AbortSignal;
  declare readonly leaseLost: AbortSignal;
  readonly #run: Run;

  /** A signal is built only for a handler that reads it. */
  static readonly #SIGNALS: PropertyDescriptorMap = {
    signal: {
      enumerable: true,
      get(this: Context): AbortSignal {
        return this.#run.shutdown.signal;
      },
    },
    leaseLost: {
      enumerable: true,
      get(this: Context): AbortSignal {
        return this.#run.lease.signal;
      },
    },
  };

  constructor({ deliveryCount, redelivered }: Received, label: MessageLabel, run: Run) {
    this.#run = run;
    this.idempotencyKey = label.trackingKey ?? label.id;
    this.attempt = deliveryCount;
    this.redelivered = redelivered;
    Object.defineProperties(this, Context.#SIGNALS);
  }
}
