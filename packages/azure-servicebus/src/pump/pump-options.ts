import type { Duration, Listeners, Logger, TrackingOptions } from "@ackord/core";
import { callback, positiveDuration, reporterOptions, trackingOptions } from "@ackord/core/internal";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import { z } from "zod";
import { receiving } from "../options.js";
import type { ReceiveMode } from "../options.js";

/** What a {@link ReceiveOnlyPump} tells its callbacks about a delivery. */
export interface ReceiveContext {
  /** The same for every delivery of this message, and for no other message. */
  readonly idempotencyKey: string;
  /** From 1: how often the broker has delivered this message. */
  readonly attempt: number;
  /** Whether `attempt` is above 1. */
  readonly redelivered: boolean;
  /** Aborts when `stop` reaches its timeout. */
  readonly signal: AbortSignal;
  /** Aborts when the lock or the link is lost. Finishing the work still counts. */
  readonly leaseLost: AbortSignal;
}

/**
 * - `"retry"`: abandon the message, so that it comes again until the entity's maximum delivery count.
 * - `"handled"`: complete it.
 * - `"dead-letter"`: move it to the dead-letter queue, with the error as the reason.
 */
export type ErrorDecision = "retry" | "handled" | "dead-letter";

/** The options of {@link ReceiveOnlyPump.start}. */
export interface ReceiveOnlyPumpOptions {
  /** Handles one message. When it returns, the message is completed. */
  readonly onMessage: (message: ServiceBusReceivedMessage, context: ReceiveContext) => unknown;
  /** Decides about a message whose handler threw. Default: dead-letter a `PermanentError`, and retry the rest. */
  readonly onError?: (
    error: Error,
    message: ServiceBusReceivedMessage,
    context: ReceiveContext,
  ) => ErrorDecision | Promise<ErrorDecision>;
  /** Reads an entity that requires sessions: each session's messages run one at a time, in order. Default false. */
  readonly sessions?: boolean;
  /** How many handlers run at once. Default 1, as in the SDK. */
  readonly concurrency?: number;
  /**
   * How many deliveries may be unsettled. Default: `concurrency`, plus redeliveries that wait for their handler.
   * With `sessions`, up to four times `concurrency` while messages are quick.
   */
  readonly prefetch?: number;
  /** How long after a delivery its lock is still renewed. 0 turns renewal off. Default: until it is settled. */
  readonly maxLockRenewal?: Duration;
  /** Default `"receive-only"`. */
  readonly receiveMode?: ReceiveMode;
  /** How finished messages are remembered. By default 20,000 of them, for an hour, in this process. */
  readonly tracking?: TrackingOptions<ServiceBusReceivedMessage>;
  /** Gives bodies as bytes, even those that look like JSON. Default false, as in the SDK. */
  readonly skipParsingBodyAsJson?: boolean;
  /** Gives dates in properties as dates, not numbers. Default false, as in the SDK. */
  readonly skipConvertingDate?: boolean;
  /** How long `start` waits for a broker that is down. Default `"1m"`. */
  readonly connectTimeout?: Duration;
  /** How long the broker has to answer one request. Default `"10s"`. */
  readonly operationTimeout?: Duration;
  /** How long an outage lasts before a critical event. Default `"2m"`. */
  readonly criticalAfter?: Duration;
  /** As for a bus. */
  readonly logger?: Logger | false;
  /** Listeners by event name. Default: none. */
  readonly on?: Listeners;
}

export const pumpOptions = z
  .strictObject({
    ...receiving,
    ...reporterOptions,
    onMessage: callback<ReceiveOnlyPumpOptions["onMessage"]>(),
    onError: callback<NonNullable<ReceiveOnlyPumpOptions["onError"]>>().optional(),
    sessions: z.boolean().default(false),
    concurrency: z.int().min(1).max(100_000).default(1),
    prefetch: z.int().min(1).max(100_000).optional(),
    tracking: trackingOptions<ServiceBusReceivedMessage>(),
    skipParsingBodyAsJson: z.boolean().default(false),
    skipConvertingDate: z.boolean().default(false),
    connectTimeout: positiveDuration.prefault("1m"),
    criticalAfter: positiveDuration.prefault("2m"),
  })
  .refine(({ concurrency, prefetch }) => prefetch === undefined || prefetch >= concurrency, {
    path: ["prefetch"],
    message: "must be at least concurrency",
  });

export type PumpSettings = z.output<typeof pumpOptions>;
