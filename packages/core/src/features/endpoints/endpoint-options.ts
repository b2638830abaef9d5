import { z } from "zod";
import type { Format } from "../../message/format.js";
import { callback, type Duration, duration, objectWith, positiveDuration } from "../../base/options.js";
import { type TrackingOptions, trackingOptions, type TrackingSettings } from "../../receive/admission/tracking-options.js";
import type { RawMessage } from "../../seam/messages.js";
import type { Store } from "../../seam/store.js";
import { storeOption } from "../transactions/store-option.js";
import {
  type RecoveryPolicy,
  type RetryOptions,
  retryOptions,
  type RetrySettings,
} from "../../receive/recovery/recovery-policy.js";

/** Options for `defineEndpoint`. */
export interface EndpointOptions {
  /** How many handlers run at once, up to 10,000. Default 16. */
  readonly concurrency?: number;
  /** The most messages held unsettled, running or not. By default the transport derives it from `concurrency`. */
  readonly prefetch?: number;
  /** Handles the messages of each key one at a time and in order, across all its processes. Default false. */
  readonly ordered?: boolean;
  /** Default `{ immediate: 2, delayed: ["10s", "1m", "10m"] }`. Giving it replaces both parts. */
  readonly retry?: RetryOptions;
  /** Decides what follows each failed attempt, in place of `retry`. Default none. */
  readonly onError?: RecoveryPolicy;
  /**
   * What becomes of a message that no handler takes. `"retry"` follows `retry.delayed`, so that a newer process
   * can take it, and then parks it. Default `"park"`.
   */
  readonly onUnknown?: "park" | "retry" | "discard";
  /** Aborts `ctx.signal` when an attempt has run this long. By default there is no limit. */
  readonly timeout?: Duration;
  /** How long after `timeout` a handler may still settle. Then its message is parked. Default `"10s"`. */
  readonly timeoutGrace?: Duration;
  /** The envelopes of other libraries that it reads, such as `cloudEvents()`. Default none. */
  readonly formats?: readonly Format[];
  /** Supplies the type of a message whose producer set none, or one that no handler takes. Default none. */
  readonly typeOf?: (message: RawMessage) => string | undefined;
  /** A message that comes again after this many deliveries is parked with no further run. Default 15. */
  readonly maxDeliveries?: number;
  /** A larger incoming body is parked without being decoded. Default 16 MiB. */
  readonly maxBodyBytes?: number;
  /** How finished messages are remembered. By default 20,000 of them, for an hour, in this process. */
  readonly tracking?: TrackingOptions;
  /**
   * Runs each attempt in a transaction of this store, as `ctx.tx`, so that a message's writes and sends take effect
   * once. The `timeout` then rolls the attempt back. Default none.
   */
  readonly transactional?: Store;
}

/** Validated {@link EndpointOptions}. */
export interface EndpointSettings {
  readonly concurrency: number;
  readonly prefetch?: number | undefined;
  readonly ordered: boolean;
  readonly retry: RetrySettings;
  readonly onError?: RecoveryPolicy | undefined;
  readonly onUnknown: NonNullable<EndpointOptions["onUnknown"]>;
  readonly timeout?: number | undefined;
  readonly timeoutGrace: number;
  readonly formats: readonly Format[];
  readonly typeOf?: EndpointOptions["typeOf"];
  readonly maxDeliveries: number;
  readonly maxBodyBytes: number;
  readonly tracking: TrackingSettings;
  readonly transactional?: Store | undefined;
}

export const MAX_PREFETCH = 65_535;

export const concurrency: z.ZodType<number, number> = z.int().min(1).max(10_000);

export const endpointOptions: z.ZodType<EndpointSettings> = z.strictObject({
  concurrency: concurrency.default(16),
  prefetch: z.int().min(1).max(MAX_PREFETCH).optional(),
  ordered: z.boolean().default(false),
  retry: retryOptions,
  onError: callback<RecoveryPolicy>().optional(),
  onUnknown: z.enum(["park", "retry", "discard"]).default("park"),
  timeout: positiveDuration.optional(),
  timeoutGrace: duration.default(10_000),
  formats: z.array(objectWith<Format>("read")).default([]),
  typeOf: callback<NonNullable<EndpointOptions["typeOf"]>>().optional(),
  maxDeliveries: z.int().min(1).max(1_000_000).default(15),
  maxBodyBytes: z
    .int()
    .min(0)
    .default(16 * 2 ** 20),
  tracking: trackingOptions<RawMessage>(),
  transactional: storeOption.optional(),
});
