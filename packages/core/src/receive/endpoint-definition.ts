import { z } from "zod";
import { callback, type Duration, duration, positiveDuration } from "../base/options.js";
import type { MessageType } from "../message/message-type.js";
import type { RawMessage } from "../seam/messages.js";
import { STUCK_AFTER } from "./admission/admission.js";
import {
  type TrackingOptions,
  trackingOptions,
  type TrackingSettings,
} from "./admission/tracking-options.js";
import type { Decoded } from "./attempt/decode.js";
import type { Handler, MessageContext, Next } from "./attempt/message-context.js";
import {
  type RecoveryPolicy,
  type RetryOptions,
  retryOptions,
  type RetrySettings,
} from "./recovery/recovery-policy.js";

/** What the kernel knows of an endpoint. Features add members of their own, here and to its settings and routes. */
export interface EndpointDefinition {
  readonly name: string;
  readonly settings: ReceiveSettings;
  readonly routes: ReadonlyMap<string, Route>;
  readonly otherwise: Handler<RawMessage> | undefined;
  readonly middleware: readonly ((ctx: MessageContext, next: Next) => unknown)[];
}

/** A type and its handler. */
export interface Route {
  readonly type: MessageType;
  readonly handler: Handler<unknown>;
  /** Makes the handler's payload from all the messages of an attempt. Without it an attempt has one, and that is its payload. */
  readonly gather?: (members: readonly Decoded[], attempt: number) => unknown;
}

/** The options of an endpoint that belong to no feature. */
export interface ReceiveOptions {
  /** How many handlers run at once, up to 10,000. Default 16. */
  readonly concurrency?: number;
  /** The most messages held unsettled, running or not. By default the transport derives it from `concurrency`. */
  readonly prefetch?: number;
  /** Default `{ immediate: 2, delayed: ["10s", "1m", "10m"] }`. Giving it replaces both parts. */
  readonly retry?: RetryOptions;
  /** Decides what follows each failed attempt, in place of `retry`. Default none. */
  readonly onError?: RecoveryPolicy;
  /**
   * What becomes of a message that no handler takes. `"retry"` follows `retry.delayed`, so that a newer process
   * can take it, and then parks it. Default `"park"`.
   */
  readonly onUnknown?: "park" | "retry" | "discard";
  /**
   * Aborts `ctx.signal` when an attempt has run this long. By default there is no limit, and a critical event names
   * a handler that has run for ten minutes.
   */
  readonly timeout?: Duration;
  /** How long after `timeout` a handler may still settle. Then its message is parked. Default `"10s"`. */
  readonly timeoutGrace?: Duration;
  /** Supplies the type of a message whose producer set none, or one that no handler takes. Default none. */
  readonly typeOf?: (message: RawMessage) => string | undefined;
  /** A message that comes again after this many deliveries is parked with no further run. Default 15. */
  readonly maxDeliveries?: number;
  /** A larger incoming body is parked without being decoded. Default 16 MiB, and for one in a body store, the bus's `maxFetchedBytes`. */
  readonly maxBodyBytes?: number;
  /** How finished messages are remembered. By default 20,000 of them, for an hour, in this process. */
  readonly tracking?: TrackingOptions;
}

/** Validated {@link ReceiveOptions}. */
export interface ReceiveSettings {
  readonly concurrency: number;
  readonly prefetch?: number | undefined;
  readonly retry: RetrySettings;
  readonly onError?: RecoveryPolicy | undefined;
  readonly onUnknown: NonNullable<ReceiveOptions["onUnknown"]>;
  readonly timeout?: number | undefined;
  readonly timeoutGrace: number;
  readonly typeOf?: ReceiveOptions["typeOf"];
  readonly maxDeliveries: number;
  readonly maxBodyBytes: number;
  readonly tracking: TrackingSettings;
}

export const MAX_PREFETCH = 65_535;

/** How long an attempt may take before it is stuck. An endpoint that allows it longer has said that this is no cause for alarm. */
export function stuckAfterOf({ timeout = 0, timeoutGrace }: ReceiveSettings): number {
  return Math.max(STUCK_AFTER, timeout + 2 * timeoutGrace);
}

export const concurrency: z.ZodType<number, number> = z.int().min(1).max(10_000);

/** Validates {@link ReceiveOptions}. Spread it into an object schema. */
export const receiveOptions: {
  readonly [Name in keyof ReceiveSettings]-?: z.ZodType<ReceiveSettings[Name]>;
} = {
  concurrency: concurrency.default(16),
  prefetch: z.int().min(1).max(MAX_PREFETCH).optional(),
  retry: retryOptions,
  onError: callback<RecoveryPolicy>().optional(),
  onUnknown: z.enum(["park", "retry", "discard"]).default("park"),
  timeout: positiveDuration.optional(),
  timeoutGrace: duration.default(10_000),
  typeOf: callback<NonNullable<ReceiveOptions["typeOf"]>>().optional(),
  maxDeliveries: z.int().min(1).max(1_000_000).default(15),
  maxBodyBytes: z
    .int()
    .min(0)
    .default(16 * 2 ** 20),
  tracking: trackingOptions<RawMessage>(),
};
