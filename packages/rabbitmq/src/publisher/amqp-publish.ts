import type { Options } from "amqplib";
import { bodyProblem, tableProblem, textProblem } from "../limits.js";
import { DIRECT_REPLY_TO, type WrittenProperties } from "../wire-format.js";
import type { ReturnedMessage } from "./confirmation-error.js";

/** Leaves room in amqplib's buffer for `x-seq-no`. */
const HEADER_BYTES = 65_000;

/** Ten years. */
const LONGEST_EXPIRATION = 315_360_000_000;

const NO_BODY = Buffer.alloc(0);

/** One call to `ConfirmationPublisher.publish`. It copies the options, since the caller may reuse them while it waits. */
export class AmqpPublish {
  readonly exchange: string;
  readonly routingKey: string;
  body: Buffer;
  readonly properties: WrittenProperties;
  sequenceNumber: number | undefined;
  returned: ReturnedMessage | undefined;

  constructor(exchange: string, routingKey: string, body: Buffer, options: Options.Publish) {
    this.exchange = exchange;
    this.routingKey = routingKey;
    this.body = body;
    this.properties = {
      mandatory: Boolean(options.mandatory),
      persistent: options.persistent ?? (options.deliveryMode === undefined ? true : undefined),
      deliveryMode: options.deliveryMode,
      headers: copyHeaders(options),
      contentType: options.contentType,
      contentEncoding: options.contentEncoding,
      priority: options.priority,
      correlationId: options.correlationId,
      replyTo: options.replyTo,
      expiration: options.expiration ?? undefined,
      messageId: options.messageId,
      timestamp: options.timestamp,
      type: options.type,
      userId: options.userId ?? undefined,
      appId: options.appId,
    };
  }

  /** amqplib has copied the body, and it is never resent, so a full window need not keep it. */
  written(sequenceNumber: number): void {
    this.sequenceNumber = sequenceNumber;
    this.dropBody();
  }

  dropBody(): this {
    this.body = NO_BODY;
    return this;
  }

  /** What it holds in memory while it waits, leaving out nested header values. */
  get size(): number {
    let size = this.body.length;
    const { headers } = this.properties;
    for (const name in headers) {
      const value = headers[name];
      size += name.length + (typeof value === "string" || Buffer.isBuffer(value) ? value.length : 8);
    }
    return size;
  }

  /** Names what amqplib would throw on, or the broker would close the channel or the connection over. */
  problem(maxMessageSize: number): string | undefined {
    const { properties } = this;
    const { headers } = properties;
    if (!Buffer.isBuffer(this.body)) return "the body must be a Buffer";
    return (
      textProblem("exchange", this.exchange ?? 0) ??
      textProblem("routingKey", this.routingKey ?? 0) ??
      bodyProblem(this.body, maxMessageSize) ??
      textProblem("contentType", properties.contentType) ??
      textProblem("contentEncoding", properties.contentEncoding) ??
      textProblem("correlationId", properties.correlationId) ??
      textProblem("replyTo", properties.replyTo) ??
      textProblem("messageId", properties.messageId) ??
      textProblem("type", properties.type) ??
      textProblem("userId", properties.userId) ??
      textProblem("appId", properties.appId) ??
      rangeProblem("priority", properties.priority, 255) ??
      rangeProblem("timestamp", properties.timestamp, Number.MAX_SAFE_INTEGER) ??
      expirationProblem(properties.expiration) ??
      (properties.replyTo === DIRECT_REPLY_TO
        ? "replyTo cannot be direct reply-to, which needs a consumer on the publisher's private channel"
        : undefined) ??
      routesProblem(headers, "CC") ??
      routesProblem(headers, "BCC") ??
      tableProblem(headers, HEADER_BYTES)
    );
  }
}

function copyHeaders({ headers, CC, BCC }: Options.Publish): Record<string, unknown> {
  const copy: Record<string, unknown> = { ...headers };
  if (CC !== undefined) copy["CC"] = [CC].flat().map(String);
  if (BCC !== undefined) copy["BCC"] = [BCC].flat().map(String);
  return copy;
}

function rangeProblem(field: string, value: number | undefined, most: number): string | undefined {
  if (value === undefined || value === null || (Number.isInteger(value) && value >= 0 && value <= most))
    return undefined;
  return `${field} must be a whole number from 0 to ${most}`;
}

function expirationProblem(expiration: string | number | undefined): string | undefined {
  if (expiration === undefined) return undefined;
  return rangeProblem(
    "expiration",
    /^\d+$/.test(String(expiration)) ? Number(expiration) : NaN,
    LONGEST_EXPIRATION,
  );
}

function routesProblem(headers: Readonly<Record<string, unknown>>, name: "CC" | "BCC"): string | undefined {
  const routes = headers[name];
  if (routes === undefined || (Array.isArray(routes) && routes.every((key) => typeof key === "string")))
    return undefined;
  return `the header "${name}" must be an array of routing keys`;
}
