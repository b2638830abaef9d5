import { createSecureContext } from "node:tls";
import type { Duration } from "@ackord/core";
import { duration, positiveDuration, toError } from "@ackord/core/internal";
import { z } from "zod";
import { AZURE, type EmulatorProfile, type Tier, TIERS } from "./tier.js";

/** Options for `startServiceBusEmulator`. */
export interface ServiceBusEmulatorOptions {
  /** The port to listen on, always at 127.0.0.1. Default: a free one. */
  readonly port?: number;
  /**
   * A port of its own for the admin API, or 0 for a free one. Default: it shares `port`. Under the profile
   * `"microsoft-emulator"`: 5300 if `port` is 5672, and otherwise a free one.
   */
  readonly adminPort?: number;
  /** A private key and its certificate, as PEM. Every port then takes TLS as well as plain connections. Default: none. */
  readonly tls?: { readonly key: string | Buffer; readonly cert: string | Buffer };
  /** Applies the limits and throttling of that kind of Service Bus. Default: the limits that Azure's tiers share. */
  readonly profile?: EmulatorProfile;
  /** Changes single limits, with or without a profile. */
  readonly limits?: EmulatorLimits;
  /** What happens to a receiver's locks when its link or connection ends. Microsoft's sources disagree. */
  readonly linkLoss?: {
    /** Its messages return at once. Otherwise the locks hold until they expire. Default: false. */
    readonly freesLocks?: boolean;
    /** Its session is free at once. Closing a receiver always frees it. Default: true, unless you set `freesLocks`. */
    readonly freesSessions?: boolean;
    /** Freeing a lock this way counts as a failed delivery. Default: false. */
    readonly raisesDeliveryCount?: boolean;
  };
  /**
   * Disturbs the order of messages wherever Azure does not keep it: through forwarding, between partitions, among
   * scheduled messages, and on a topic without `supportOrdering`. Default: they stay in order.
   */
  readonly reorder?: {
    /** A whole number. The same one disturbs the same messages in the same way. */
    readonly seed: number;
  };
  /** The largest message in bytes, properties included, from 1 KiB to 100 MiB. Default: 256 KiB, or 1 MiB on Premium. */
  readonly maxMessageSize?: number;
  /** How far the emulator's clock is ahead of this machine's; negative, as in `"-5m"`, for behind. Default: 0. */
  readonly clockSkew?: Duration;
  /** Queues that exist from the start. Default: none. */
  readonly queues?: readonly (string | EmulatorQueueOptions)[];
  /** Topics that exist from the start. Default: none. */
  readonly topics?: readonly (string | EmulatorTopicOptions)[];
}

/** Each defaults to the profile's. `Infinity` lifts a limit. */
export interface EmulatorLimits {
  /** A message sent, received or peeked costs one, as does each filter that it meets. An admin request costs ten. */
  readonly creditsPerSecond?: number;
  /** AMQP connections at once. */
  readonly connections?: number;
  /** Queues and topics. */
  readonly entities?: number;
  /** Subscriptions on one topic. */
  readonly subscriptionsPerTopic?: number;
  /** SQL filters on one topic's subscriptions, but for `1=1` and `1=0`. */
  readonly sqlFiltersPerTopic?: number;
  /** Correlation filters on one topic's subscriptions. */
  readonly correlationFiltersPerTopic?: number;
  /** The highest `maxDeliveryCount` that an entity may have. */
  readonly deliveryCount?: number;
  /** Receivers on a queue, or on all of a topic's subscriptions. */
  readonly receiversPerEntity?: number;
  /** A receiver that asks for more locked messages than this is detached. */
  readonly unsettledPerLink?: number;
  /** How long a connection may go without a link. Five times as long, once it has had one. */
  readonly idleConnection?: Duration;
  /** How long a sender may go without sending, or a receiver without asking for a message. */
  readonly idleLink?: Duration;
  /** The least `autoDeleteOnIdle` that an entity may have. Default: five minutes. */
  readonly shortestAutoDelete?: Duration;
}

/** A queue or subscription. Its other settings are reached through the admin API. */
export interface EmulatorQueueOptions {
  /** Names ignore case. */
  readonly name: string;
  /** At most five minutes. Default: one minute. */
  readonly lockDuration?: Duration;
  /** Default: 10. */
  readonly maxDeliveryCount?: number;
  /** Default: false. */
  readonly requiresSession?: boolean;
  /** For a queue. A subscription follows its topic. Default: false. */
  readonly enablePartitioning?: boolean;
}

/** A topic and its subscriptions. */
export interface EmulatorTopicOptions {
  /** Names ignore case. */
  readonly name: string;
  /** Default: false. */
  readonly enablePartitioning?: boolean;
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
    requiresSession: z.boolean().optional(),
    enablePartitioning: z.boolean().optional(),
  }),
);

const negativeDuration = z
  .string()
  .startsWith("-")
  .transform((text): Duration => text.slice(1))
  .pipe(duration)
  .transform((milliseconds) => -milliseconds);

const CENTURY = 100 * 365 * 86_400_000;

const MICROSOFT_PORTS = { amqp: 5672, admin: 5300 };

const port = z.int().min(0).max(65_535);
const unlimited = z.literal(Infinity);
const count = z.union([unlimited, z.int().min(1)], "must be a whole number from 1, or Infinity");
const wait = z.union([unlimited, positiveDuration], 'must be a duration such as "10s", or Infinity');

const limits = z
  .strictObject({
    creditsPerSecond: count,
    connections: count,
    entities: count,
    subscriptionsPerTopic: count,
    sqlFiltersPerTopic: count,
    correlationFiltersPerTopic: count,
    deliveryCount: count,
    receiversPerEntity: count,
    unsettledPerLink: count,
    idleConnection: wait,
    idleLink: wait,
    shortestAutoDelete: positiveDuration,
  })
  .partial();

const pem = z
  .union([z.string(), z.instanceof(Buffer)], "must be PEM, as a string or a Buffer")
  .refine(({ length }) => length > 0, "is empty");
const tls = z.strictObject({ key: pem, cert: pem }).transform((pair, context) => {
  try {
    return createSecureContext(pair);
  } catch (error) {
    const message = `must be a private key and its certificate, as PEM (${toError(error).message})`;
    context.issues.push({ code: "custom", message, input: undefined });
    return z.NEVER;
  }
});

const given = z.strictObject({
  port: port.default(0),
  adminPort: port.optional(),
  tls: tls.optional(),
  profile: z.enum(["standard", "premium", "microsoft-emulator"]).optional(),
  limits: limits.default({}),
  linkLoss: z
    .strictObject({ freesLocks: z.boolean(), freesSessions: z.boolean(), raisesDeliveryCount: z.boolean() })
    .partial()
    .default({}),
  reorder: z.strictObject({ seed: z.int() }).optional(),
  maxMessageSize: z
    .int()
    .min(1024)
    .max(100 * 1024 * 1024)
    .optional(),
  clockSkew: z
    .union([z.number(), negativeDuration, duration], 'must be milliseconds or a string such as "-5m"')
    .refine((skew) => Math.abs(skew) <= CENTURY, "must be within 100 years")
    .transform(Math.round)
    .default(0),
  queues,
  topics: namedList(
    z.strictObject({ name: z.string(), enablePartitioning: z.boolean().optional(), subscriptions: queues }),
  ),
});

export const emulatorOptions = given.transform(({ profile, limits, maxMessageSize, linkLoss, ...rest }) => {
  const changes = Object.entries({ ...limits, maxMessageSize }).filter(([, value]) => value !== undefined);
  const tier: Tier = { ...(profile ? TIERS[profile] : AZURE), ...Object.fromEntries(changes) };
  const besideMicrosofts = rest.port === MICROSOFT_PORTS.amqp ? MICROSOFT_PORTS.admin : 0;
  return {
    ...rest,
    tier,
    adminPort: rest.adminPort ?? (profile === "microsoft-emulator" ? besideMicrosofts : undefined),
    linkLoss: {
      freesLocks: linkLoss.freesLocks ?? false,
      freesSessions: linkLoss.freesSessions ?? linkLoss.freesLocks ?? true,
      raisesDeliveryCount: linkLoss.raisesDeliveryCount ?? false,
    },
  };
});

export type Options = z.output<typeof emulatorOptions>;
export type LinkLoss = Options["linkLoss"];
