import { z } from "zod";
import { type Duration, parseOptions } from "../../base/options.js";
import { delay } from "../../send/send-options.js";
import type { RawMessage } from "../../seam/messages.js";

/** A message gets `1 + immediate + delayed.length` attempts, and is then parked. */
export interface RetryOptions {
  /** Retries in this process, with no wait. At most 100. Default 0. */
  readonly immediate?: number;
  /** After those, one durable retry after each of these waits. Default none. */
  readonly delayed?: readonly Duration[];
}

/** What to do about a failed attempt: run again now, run again later, park the message, or drop it. */
export type RecoveryAction = "retry" | { readonly delay: Duration } | "park" | "discard";

/** A failed attempt. */
export interface HandlerFailure {
  /** What the attempt threw. Any other value is the `cause` of an `Error`. */
  readonly error: Error;
  /** The attempt that failed, from 1. */
  readonly attempt: number;
  /** As `ctx.id`. */
  readonly id: string;
  /** As `ctx.type`. */
  readonly type: string | undefined;
  /** The message, undecoded. Do not change it: a retry or parked copy is made from it. */
  readonly message: RawMessage;
  /** What the endpoint's `retry` option would do. */
  readonly defaultAction: RecoveryAction;
}

/** Decides in place of `retry`. It is not asked about a `PermanentError` or a message that cannot be read. */
export type RecoveryPolicy = (failure: HandlerFailure) => RecoveryAction | Promise<RecoveryAction>;

/** A validated {@link RecoveryAction}. */
export type Recovery = "retry" | { readonly delay: number } | "park" | "discard";

/** Validated {@link RetryOptions}. */
export interface RetrySettings {
  readonly immediate: number;
  readonly delayed: readonly number[];
}

export const MAX_IMMEDIATE_RETRIES = 100;

export const retryOptions: z.ZodType<RetrySettings> = z
  .strictObject({
    immediate: z.int().min(0).max(MAX_IMMEDIATE_RETRIES).default(0),
    delayed: z.array(delay).default([]),
  })
  .prefault({ immediate: 2, delayed: ["10s", "1m", "10m"] });

const recovery = z.union(
  [z.enum(["retry", "park", "discard"]), z.strictObject({ delay })],
  'must be "retry", "park", "discard" or { delay }',
);

export function parseRecovery(action: unknown): Recovery {
  return parseOptions("result of onError", recovery, action);
}
