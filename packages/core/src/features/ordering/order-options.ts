import { z } from "zod";

/** How an ordered endpoint keeps its order. */
export interface OrderOptions {
  /**
   * With `"hold"`, no later message of a key runs until the failed one has succeeded or been discarded. With
   * `"continue"`, the failed one is parked and its key moves on. Default `"hold"`.
   */
  readonly afterFailure?: "hold" | "continue";
  /**
   * On RabbitMQ, spreads the keys over this many queues, up to 256, so that several processes work at once.
   * Transports that already share keys among processes ignore it. Default none.
   */
  readonly partitions?: number;
  /** The most messages that wait in the store behind held keys. The rest stay on the broker. Default 100,000. */
  readonly maxWaiting?: number;
  /** The same bound in bytes. Default 1 GiB. */
  readonly maxWaitingBytes?: number;
}

/** Validated {@link OrderOptions}. */
export interface OrderSettings {
  readonly afterFailure: "hold" | "continue";
  readonly partitions?: number | undefined;
  readonly maxWaiting: number;
  readonly maxWaitingBytes: number;
}

/** Gives `undefined` for an endpoint that is not ordered. */
export const orderOption: z.ZodType<OrderSettings | undefined> = z.preprocess(
  (given) => (given === true ? {} : given === false ? undefined : given),
  z
    .strictObject(
      {
        afterFailure: z.enum(["hold", "continue"]).default("hold"),
        partitions: z.int().min(1).max(256).optional(),
        maxWaiting: z.int().min(1).default(100_000),
        maxWaitingBytes: z
          .int()
          .min(1)
          .default(2 ** 30),
      },
      { error: ({ code }) => (code === "invalid_type" ? "must be true, false or an object" : undefined) },
    )
    .optional(),
);
