import { z } from "zod";
import type { HandlerContext } from "../../receive/attempt/message-context.js";
import { type Duration, duration } from "../../base/options.js";
import type { BatchLimits } from "../../receive/processor.js";

/** One message of a batch. */
export interface BatchItem<Payload> extends Pick<
  HandlerContext,
  "id" | "idempotencyKey" | "headers" | "correlationId" | "attempt"
> {
  /** Decoded, upcast and validated. */
  readonly payload: Payload;
  /** As `ctx.key`. */
  readonly key: string | undefined;
}

/** Options for `endpoint.onBatch`. */
export interface BatchOptions {
  /** The most messages in a batch, up to 10,000. The prefetch is raised to fit it. Default 100. */
  readonly max?: number;
  /** The longest that a message waits for others, up to a minute. Default `"50ms"`. */
  readonly wait?: Duration;
}

export const batchOptions: z.ZodType<BatchLimits> = z.strictObject({
  max: z.int().min(1).max(10_000).default(100),
  wait: duration.refine((wait) => wait <= 60_000, "must be at most a minute").default(50),
});
