import { z } from "zod";
import { callback, type Duration, positiveDuration } from "../../base/options.js";

/** When an endpoint stops by itself, and how it finds out that it can go on. Each process decides for itself. */
export interface PauseOptions {
  /** How many attempts must fail in a row. A `PermanentError` and a message that cannot be read never count. */
  readonly failures: number;
  /** Says whether an error counts. By default every one does. */
  readonly when?: (error: Error) => boolean;
  /** How often a paused endpoint tries one message. Default `"30s"`. */
  readonly probeEvery?: Duration;
}

/** Validated {@link PauseOptions}. */
export interface PauseSettings {
  readonly failures: number;
  readonly when?: PauseOptions["when"] | undefined;
  /** In milliseconds. */
  readonly probeEvery: number;
}

export const pauseOption: z.ZodType<PauseSettings> = z.strictObject({
  failures: z.int().min(1),
  when: callback<NonNullable<PauseOptions["when"]>>().optional(),
  probeEvery: positiveDuration.default(30_000),
});
