import { z } from "zod";
import { callback, type Duration, objectWith, positiveDuration } from "../../base/options.js";
import type { RawMessage } from "../../seam/messages.js";

/** How a finished message ended. */
export type CompletionOutcome = "complete" | "dead-letter";

/** A memory of finished messages that competing consumers share, such as Redis. */
export interface CompletionStore {
  /** Gives what `set` stored, or nothing. */
  get(key: string): Promise<string | null | undefined>;
  /** `value` is a {@link CompletionOutcome}, or what a request was answered with. `ttl` is in whole milliseconds. */
  set(key: string, value: string, ttl: number): Promise<unknown>;
}

/** How finished messages are remembered. */
export interface TrackingOptions<Message = RawMessage> {
  /** How many to remember. As many again are kept whose settlement is known to have failed. Default 20,000. */
  readonly max?: number;
  /** How long to remember each. Default `"1h"`. */
  readonly ttl?: Duration;
  /** A second tier, shared between processes. If it fails or is slow, the message is handled. Default none. */
  readonly store?: CompletionStore;
  /** How long to wait for each call to `store`. Default `"1s"`. */
  readonly storeTimeout?: Duration;
  /**
   * Gives a key for a message that Ackord did not send, or in a `ReceiveOnlyPump`, for any message. Two messages
   * with one key count as the same message. Default: the broker's own identity, where it has one.
   */
  readonly identify?: (message: Message) => string | undefined;
}

/** Validated {@link TrackingOptions}. */
export interface TrackingSettings<Message = RawMessage> {
  /** How many outcomes to remember. */
  readonly max: number;
  /** In whole milliseconds. */
  readonly ttl: number;
  /** The shared tier, if there is one. */
  readonly store?: CompletionStore | undefined;
  /** In milliseconds. */
  readonly storeTimeout: number;
  /** For the processor's `label` to call. The pump does not. */
  readonly identify?: ((message: Message) => string | undefined) | undefined;
}

/** Validates {@link TrackingOptions}, which may be missing. */
export function trackingOptions<Message>(): z.ZodType<TrackingSettings<Message>> {
  return z
    .strictObject({
      max: z.int().min(1).max(10_000_000).default(20_000),
      ttl: positiveDuration.transform(Math.ceil).default(3_600_000),
      store: objectWith<CompletionStore>("get", "set").optional(),
      storeTimeout: positiveDuration.default(1_000),
      identify: callback<(message: Message) => string | undefined>().optional(),
    })
    .prefault({});
}
