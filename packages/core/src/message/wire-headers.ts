import type { Clock } from "../base/clock.js";
import type { RawMessage } from "../seam/messages.js";

/** Core's part of wire format 1. Messages wait in queues across upgrades, so none of these may change. */
export const HEADER = {
  correlationId: "ackord-correlation-id",
  /** The version of the type's schema. Left out for version 1. */
  version: "ackord-version",
  /** What the type's `key` gave. */
  key: "ackord-key",
  /** An ISO time, after which the message is dropped. On a request it is the caller's deadline. */
  expiresAt: "ackord-expires-at",
  /** On a request: how many milliseconds its caller waits. */
  timeout: "ackord-timeout",
  /** `"failed"` on a reply whose body is the `name` and `message` of an error, and `"expired"` if its request was dropped. */
  reply: "ackord-reply",
  /** On a saga's timeout: the key of its instance. */
  sagaKey: "ackord-saga-key",
  /** On copies: the first message's identity. Empty if the copier could not know it. */
  origin: "ackord-origin",
  /** On copies: the first message's routing key. */
  routingKey: "ackord-routing-key",
  /** On retry copies: the attempts made so far. */
  attempts: "ackord-attempts",
  /** On retry copies: how often the message has been put off because it came early, which spends no attempt. */
  deferrals: "ackord-deferrals",
  /** On the copy of a deferred message: how often its handler has deferred it since it last failed. */
  deferred: "ackord-deferred",
  /** On the copy of a message that was over its key's rate limit: how many turns it has been given in a row. */
  turns: "ackord-turns",
  errorName: "ackord-error-name",
  errorMessage: "ackord-error-message",
  errorStack: "ackord-error-stack",
  /** JSON: the error's `cause` and `errors`, nested. */
  errorCauses: "ackord-error-causes",
  failedAt: "ackord-failed-at",
  /** Apart from `attempts`, so that a parked message that is moved back gets a fresh budget. */
  failedAttempts: "ackord-failed-attempts",
  /** What `typeOf` said. It is for display: a replay asks again, in case that was the mistake. */
  failedType: "ackord-failed-type",
  /** On a parked message that holds its key: how the hold knows it. Every later copy keeps it. */
  holds: "ackord-holds",
  /** When a replay replaced the body. Every later copy keeps it. */
  editedAt: "ackord-edited-at",
  /** How often a bridge has carried it to another broker. */
  crossings: "ackord-crossings",
  /** On a foreign message whose body a bridge has stored: the content encoding of that body. */
  contentEncoding: "ackord-content-encoding",
} as const;

export function isAckordHeader(name: string): boolean {
  return /^ackord-/i.test(name);
}

export function applicationHeaders(message: Pick<RawMessage, "headers">): Record<string, unknown> {
  return Object.fromEntries(Object.entries(message.headers).filter(([name]) => !isAckordHeader(name)));
}

export function textHeader(message: RawMessage, name: string): string | undefined {
  const value = message.headers[name];
  return typeof value === "string" ? value : undefined;
}

/** A foreign producer's header may be a number, or text as bytes. A table or a list has no form as text. */
export function asText(value: unknown): string | undefined {
  const isScalar = ["string", "number", "boolean", "bigint"].includes(typeof value) || Buffer.isBuffer(value);
  return isScalar ? String(value) : undefined;
}

/** Gives 0 for a header that is missing or is not a count. */
export function countHeader(message: RawMessage, name: string): number {
  const count = Number(textHeader(message, name) ?? 0);
  return Number.isSafeInteger(count) && count > 0 ? count : 0;
}

/** The version of its type's schema that a message states, which may be no whole number. */
export function versionOf({ headers }: RawMessage): number {
  return Number(headers[HEADER.version] ?? 1);
}

/** The value of the header `expiresAt`, for a time in epoch milliseconds. */
export function expiryText(time: number): string {
  return new Date(time).toISOString();
}

/** In epoch milliseconds. A time that cannot be read never comes. */
export function expiryOf(message: RawMessage): number | undefined {
  const text = textHeader(message, HEADER.expiresAt);
  if (text === undefined) return undefined;
  const time = Date.parse(text);
  return Number.isNaN(time) ? undefined : time;
}

export function hasExpired(message: RawMessage, clock: Clock): boolean {
  const expiry = expiryOf(message);
  return expiry !== undefined && expiry <= clock.now();
}

/** A copy is routed by its queue's name, so this puts back the key that the producer used. */
export function withFirstRoutingKey(message: RawMessage): RawMessage {
  const routingKey = textHeader(message, HEADER.routingKey);
  return routingKey === undefined ? message : copyOf(message, { routingKey });
}

/** An adapter's message may be a class with getters, which a spread would miss. */
export function copyOf(message: RawMessage, changes: Partial<RawMessage>): RawMessage {
  const { body, id, sendId, type, contentType, contentEncoding, routingKey, headers, native } = message;
  const { key, replyTo, requestId } = message;
  const copy = {
    body,
    id,
    sendId,
    type,
    contentType,
    contentEncoding,
    routingKey,
    headers,
    native,
    key,
    replyTo,
    requestId,
  };
  return Object.assign(copy, changes);
}
