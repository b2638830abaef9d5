import { z } from "zod";
import { type Duration, duration } from "../../base/options.js";
import type { MessageType } from "../../message/message-type.js";
import { applicationHeaders, HEADER, textHeader } from "../../message/wire-headers.js";
import type { Decoded } from "../../receive/attempt/decode.js";
import type { MessageContext } from "../../receive/attempt/message-context.js";
import { type EndpointDefinition, MAX_PREFETCH, type Route } from "../../receive/endpoint-definition.js";

const BATCHES_AHEAD = 5;

/** One message of a batch. */
export interface BatchItem<Payload> extends Pick<
  MessageContext,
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

/** Validated {@link BatchOptions}. Deliveries whose routes have the same object may share a batch. */
export interface BatchLimits {
  readonly max: number;
  /** In milliseconds. */
  readonly wait: number;
}

interface BatchRoute extends Route {
  readonly batch: BatchLimits;
}

export const batchOptions: z.ZodType<BatchLimits> = z.strictObject({
  max: z.int().min(1).max(10_000).default(100),
  wait: duration.refine((wait) => wait <= 60_000, "must be at most a minute").default(50),
});

export function batchRoute(type: MessageType, handler: Route["handler"], batch: BatchLimits): BatchRoute {
  return {
    type,
    batch,
    gather: (members, attempt) => members.map((member) => toItem(member, attempt)),
    // The handler may sort or empty its list.
    handler: (items, ctx) => handler([...(items as BatchItem<unknown>[])], ctx),
  };
}

export function batchLimitsOf(route: Route | undefined): BatchLimits | undefined {
  return (route as Partial<BatchRoute> | undefined)?.batch;
}

/** Gives 1 for an endpoint that takes no batches. */
export function largestBatchOf({ routes }: EndpointDefinition): number {
  return Math.max(1, ...[...routes.values()].map((route) => batchLimitsOf(route)?.max ?? 1));
}

/** A batch must be able to fill, and by default a few do while others run. `least` is the smallest default. */
export function prefetchForBatches(
  { routes, settings }: EndpointDefinition,
  least: number,
): number | undefined {
  const { prefetch, concurrency } = settings;
  const batched = [...new Set(routes.values())].reduce(
    (sum, route) => sum + (batchLimitsOf(route)?.max ?? 0),
    0,
  );
  if (batched === 0) return prefetch;
  const ahead = batched * Math.min(concurrency + 1, BATCHES_AHEAD);
  return Math.min(Math.max(prefetch ?? Math.max(2 * concurrency, ahead, least), batched), MAX_PREFETCH);
}

function toItem({ incoming, payload }: Decoded, attempt: number): BatchItem<unknown> {
  const { id, idempotencyKey, key, message } = incoming;
  const correlationId = textHeader(message, HEADER.correlationId);
  return { payload, id, idempotencyKey, headers: applicationHeaders(message), correlationId, key, attempt };
}
