import { z } from "zod";
import { type Duration, positiveDuration } from "../base/options.js";

/** Limits on publishing. */
export interface WindowOptions {
  /** The most messages that may be written and unconfirmed. `Infinity` is allowed. Default 1,000. */
  readonly maxOutstanding?: number;
  /** The same in bytes, of bodies and headers. A larger message goes alone. Default 128 MiB. */
  readonly maxOutstandingBytes?: number;
  /**
   * The size of the room where further calls wait. Each counts its body, its headers and 256 bytes. A call that
   * does not fit fails at once as `not-sent`. Default 128 MiB.
   */
  readonly maxWaitingBytes?: number;
  /** One deadline for all of a publish's waiting, unless the call sets its own. Default `"30s"`. */
  readonly timeout?: Duration;
  /** Slows callers progressively as the window fills. Default false. */
  readonly throttle?: boolean | ThrottleOptions;
}

/** The gap between writes grows evenly from nothing at `threshold` to `maxDelay` when the window is full. */
export interface ThrottleOptions {
  /** The share of `maxOutstanding` above which writes slow down, from 0 to below 1. Default 0.5. */
  readonly threshold?: number;
  /** Default `"100ms"`. */
  readonly maxDelay?: Duration;
}

/** Validated {@link WindowOptions}. */
export interface WindowSettings {
  /** May be `Infinity`. */
  readonly maxOutstanding: number;
  /** Missing counts as the default. */
  readonly maxOutstandingBytes?: number;
  /** The size of each of the waiting room's two lanes. */
  readonly maxWaitingBytes: number;
  /** In milliseconds. */
  readonly timeout: number;
  /** `undefined` when it is off. `maxDelay` is in milliseconds. */
  readonly throttle: { readonly threshold: number; readonly maxDelay: number } | undefined;
}

const throttle = z.strictObject({
  threshold: z.number().min(0).lt(1).default(0.5),
  maxDelay: positiveDuration.default(100),
});

export const MAX_OUTSTANDING_BYTES: number = 128 * 2 ** 20;

const limit = z.custom<number>(
  (value) => value === Infinity || (Number.isInteger(value) && (value as number) > 0),
  "must be a whole number above zero, or Infinity",
);

/** Validates {@link WindowOptions}. */
export const windowOptions: z.ZodType<WindowSettings> = z.strictObject({
  maxOutstanding: limit.default(1_000),
  maxOutstandingBytes: limit.default(MAX_OUTSTANDING_BYTES),
  maxWaitingBytes: z
    .int()
    .min(0)
    .default(128 * 2 ** 20),
  timeout: positiveDuration.default(30_000),
  throttle: z
    .preprocess((value) => (value === true ? {} : value === false ? undefined : value), throttle.optional())
    .default(undefined as never),
});
