import { z } from "zod";
import type { Duration } from "../../base/options.js";
import type { SendOptions } from "../../send/send-options.js";

/** Options for `bus.request`. */
export interface RequestOptions extends Pick<SendOptions, "id" | "sendId" | "correlationId" | "headers"> {
  /** One deadline for sending and for the reply. Defaults to `publish.timeout`, which is `"30s"`. */
  readonly timeout?: Duration;
  /** Ends the wait: as `not-sent` if nothing was written yet, and otherwise as `unknown`. */
  readonly signal?: AbortSignal;
}

/** Limits on a bus's requests. */
export interface RequestLimits {
  /** How many may wait for their replies. One more is `not-sent`. Default 10,000. */
  readonly maxWaiting?: number;
}

export const requestLimits: z.ZodType<Required<RequestLimits>> = z
  .strictObject({ maxWaiting: z.int().min(1).default(10_000) })
  .prefault({});
