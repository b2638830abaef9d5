import type { Duration } from "@ackord/core";
import { duration, positiveDuration } from "@ackord/core/adapter";
import { z } from "zod";

/** Options for `startServiceBusEmulator`. */
export interface ServiceBusEmulatorOptions {
  /** The port to listen on, always at 127.0.0.1. Default: a free one. */
  readonly port?: number;
  /** What happens to a receiver's locks when its link or connection ends. Microsoft's sources disagree. */
  readonly linkLoss?: {
    /** Its messages return at once. Otherwise the locks hold until they expire. Default: true. */
    readonly freesLocks?: boolean;
    /** Freeing a lock this way counts as a failed delivery. Default: false. */
    readonly raisesDeliveryCount?: boolean;
  };
  /** The largest message in bytes, properties included, from 1 KiB to 100 MiB. Default: 262,144. */
  readonly maxMessageSize?: number;
  /** How far the emulator's clock is ahead of this machine's; negative, as in `"-5m"`, for behind. Default: 0. */
  readonly clockSkew?: Duration;
  /** Queues that exist from the start. Default: none. */
  readonly queues?: readonly (string | EmulatorQueueOptions)[];
  /** Topics that exist from the start. Default: none. */
  readonly topics?: readonly (string | EmulatorTopicOptions)[];
}

/** A queue or subscription. Its other settings are reached through the admin API. */
export interface EmulatorQueueOptions {
  /** Names ignore case. */
  readonly name: string;
  /** At most five minutes. Default: one minute. */
  readonly lockDuration?: Duration;
  /** Default: 10. */
  readonly maxDeliveryCount?: number;
}

/** A topic and its subscriptions. */
export interface EmulatorTopicOptions {
  /** Names ignore case. */
  readonly name: string;
  /** Each one takes every message. Default: none. */
  readonly subscriptions?: readonly (string | EmulatorQueueOptions)[];
}

function namedList<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.array(z.preprocess((name) => (typeof name === "string" ? { name } : name), item)).default([]);
}

const queues = namedList(
  z.strictObject({
    name: z.string(),
    lockDuration: positiveDuration.optional(),
    maxDeliveryCount: z.int().min(1).optional(),
  }),
);

const negativeDuration = z
  .string()
  .startsWith("-")
  .transform((text): Duration => text.slice(1))
  .pipe(duration)
  .transform((milliseconds) => -milliseconds);

const CENTURY = 100 * 365 * 86_400_000;

export const emulatorOptions = z.strictObject({
  port: z.int().min(0).max(65_535).default(0),
  linkLoss: z
    .strictObject({
      freesLocks: z.boolean().default(true),
      raisesDeliveryCount: z.boolean().default(false),
    })
    .prefault({}),
  maxMessageSize: z
    .int()
    .min(1024)
    .max(100 * 1024 * 1024)
    .default(256 * 1024),
  clockSkew: z
    .union([z.number(), negativeDuration, duration], 'must be milliseconds or a string such as "-5m"')
    .refine((skew) => Math.abs(skew) <= CENTURY, "must be within 100 years")
    .transform(Math.round)
    .default(0),
  queues,
  topics: namedList(z.strictObject({ name: z.string(), subscriptions: queues })),
});

export type LinkLoss = z.output<typeof emulatorOptions>["linkLoss"];
