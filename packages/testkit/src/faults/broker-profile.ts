import type { Duration } from "@ackord/core";
import { duration, type OutgoingMessage, positiveDuration } from "@ackord/core/adapter";
import { z } from "zod";

/** A broker to behave like: its name, or its name with the settings that differ from the defaults. */
export type BrokerLikeness =
  | "rabbitmq"
  | "azure-servicebus"
  | {
      readonly transport: "rabbitmq";
      /** The largest body in bytes. Default 16 MiB. */
      readonly maxMessageSize?: number;
      /** The broker's `consumer_timeout`: a delivery held this long closes its channel. Default `"30m"`. */
      readonly consumerTimeout?: Duration;
    }
  | {
      readonly transport: "azure-servicebus";
      /** The largest message in bytes, with its properties. Default 262,144. */
      readonly maxMessageSize?: number;
      /** Default `"1m"`. */
      readonly lockDuration?: Duration;
      /** A lock runs out one `lockDuration` after this. 0 turns renewal off. Default `"5m"`. */
      readonly maxLockRenewal?: Duration;
    };

/** How a broker differs from `memory()`. */
export interface BrokerProfile {
  /** Says why the broker could never take this message. */
  check(message: OutgoingMessage): string | undefined;
  /** The default prefetch for each unit of concurrency. */
  readonly prefetchFactor: number;
  /** Milliseconds for which a delivery may be held. */
  readonly lease: number;
  /** What is lost when a lease ends. */
  readonly expiry: "lock" | "channel";
  /** Whether the consumer learns that an ack was lost. */
  readonly answersAcks: boolean;
}

const MIB = 2 ** 20;

// The testkit depends on no adapter, so their limits are repeated here. A test compares the two.
const RABBITMQ_HEADERS =
  /^(?:CC|BCC|x-seq-no|x-(?:delivery|acquired)-count|x-death|x-(?:first|last)-death-(?:queue|reason|exchange))$/;
const SERVICE_BUS_HEADERS = /^DeadLetter(?:Reason|ErrorDescription)$/;
const SERVICE_BUS_OVERHEAD = 256;
const SERVICE_BUS_PROPERTY_OVERHEAD = 10;

const rabbitmq = z
  .strictObject({
    transport: z.literal("rabbitmq"),
    maxMessageSize: z
      .int()
      .positive()
      .default(16 * MIB),
    consumerTimeout: positiveDuration.prefault("30m"),
  })
  .transform(({ maxMessageSize, consumerTimeout }): BrokerProfile => ({
    check: (message) =>
      mandatoryAndDelayed(message) ??
      reserved(message, RABBITMQ_HEADERS, "on RabbitMQ") ??
      tooLarge(message.body.length, maxMessageSize),
    prefetchFactor: 4,
    lease: consumerTimeout,
    expiry: "channel",
    answersAcks: false,
  }));

const serviceBus = z
  .strictObject({
    transport: z.literal("azure-servicebus"),
    maxMessageSize: z
      .int()
      .positive()
      .default(MIB / 4),
    lockDuration: positiveDuration.prefault("1m"),
    maxLockRenewal: duration.prefault("5m"),
  })
  .transform(({ maxMessageSize, lockDuration, maxLockRenewal }): BrokerProfile => ({
    check: (message) =>
      reserved(message, SERVICE_BUS_HEADERS, "by Service Bus") ??
      tooLarge(sizeOnServiceBus(message), maxMessageSize),
    prefetchFactor: 1,
    lease: maxLockRenewal + lockDuration,
    expiry: "lock",
    answersAcks: true,
  }));

const NO_BROKER_IN_PARTICULAR: BrokerProfile = {
  check: ({ body }) => tooLarge(body.length, 16 * MIB),
  prefetchFactor: 2,
  lease: Infinity,
  expiry: "lock",
  answersAcks: false,
};

/** Validates a {@link BrokerLikeness}, which may be missing. */
export const brokerProfile: z.ZodType<BrokerProfile> = z
  .preprocess(
    (like) => (typeof like === "string" ? { transport: like } : like),
    z.discriminatedUnion("transport", [rabbitmq, serviceBus], 'must be "rabbitmq" or "azure-servicebus"'),
  )
  .default(() => NO_BROKER_IN_PARTICULAR);

function mandatoryAndDelayed({ route, mandatory, delay }: OutgoingMessage): string | undefined {
  if (route !== "publish" || !mandatory || delay === 0) return undefined;
  return "a publish with a delay cannot be mandatory on RabbitMQ";
}

function reserved({ headers = {} }: OutgoingMessage, names: RegExp, where: string): string | undefined {
  const name = Object.keys(headers).find((each) => names.test(each));
  return name && `the header "${name}" is reserved ${where}`;
}

function tooLarge(size: number, limit: number): string | undefined {
  if (size <= limit) return undefined;
  return `the body is too large: the message takes ${size} bytes, and maxMessageSize is ${limit}`;
}

function sizeOnServiceBus({ body, id, sendId, type, contentType, headers = {} }: OutgoingMessage): number {
  const properties = Object.entries(headers);
  const text = [sendId, type, contentType, id === sendId ? "" : id, ...properties.flat()].join("");
  const overhead = SERVICE_BUS_OVERHEAD + properties.length * SERVICE_BUS_PROPERTY_OVERHEAD;
  return body.length + Buffer.byteLength(text) + overhead;
}
