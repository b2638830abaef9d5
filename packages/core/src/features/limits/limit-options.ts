import { z } from "zod";
import { callback, type Duration, positiveDuration } from "../../base/options.js";
import type { Store } from "../../seam/store.js";
import { storeOption } from "../transactions/store-option.js";

/** No span of `per` sees more than `max` starts of the endpoint's handlers. A retry is a start, and so is a whole batch. */
export interface RateLimit {
  /** A whole number from 1. */
  readonly max: number;
  /** Up to 365 days. */
  readonly per: Duration;
  /** Shares the limit among all the endpoint's processes. By default it is for this one. */
  readonly store?: Store;
  /**
   * Gives each key a limit of its own. It must return a string or a number. The messages for which it returns
   * `undefined` share one key. By default the limit is for the whole endpoint.
   */
  by?(this: void, message: LimitedMessage): unknown;
}

/** What `by` is given. */
export interface LimitedMessage {
  /** As `ctx.headers`. */
  readonly headers: Readonly<Record<string, unknown>>;
  /** Decoded, upcast and validated. Reading it has each message decoded once more. */
  readonly payload: unknown;
  /** As `ctx.type`. */
  readonly type: string | undefined;
  /** As `ctx.key`. */
  readonly key: string | undefined;
}

/** A validated {@link RateLimit}. */
export interface LimitSettings {
  readonly max: number;
  /** In milliseconds. */
  readonly per: number;
  readonly store?: Store | undefined;
  readonly by?: RateLimit["by"] | undefined;
}

const YEAR = 365 * 86_400_000;

const limit = z.strictObject({
  max: z.int().min(1).max(1_000_000_000),
  per: positiveDuration.refine((per) => per <= YEAR, "must be at most 365 days"),
  store: storeOption.optional(),
  by: callback<NonNullable<RateLimit["by"]>>().optional(),
});

/** Takes one limit or a list. A union would hide which field is wrong. */
export const rateLimitOption: z.ZodType<readonly LimitSettings[]> = z
  .preprocess((given) => [given].flat(), z.array(limit))
  .default([]);
