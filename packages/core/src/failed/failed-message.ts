import { createHash } from "node:crypto";
import { applicationHeaders, countHeader, HEADER, textHeader } from "../message/wire-headers.js";
import type { ParkedMessage } from "../seam/parked.js";

/** A message in an error queue. */
export interface FailedMessage {
  /** Picks out this one message in a filter. It stays the same while the message is parked. */
  readonly ref: string;
  /** The producer's label. If it gave none, a stand-in that identical messages share. */
  readonly id: string;
  /** The producer's, or what `typeOf` said when the message failed. */
  readonly type: string | undefined;
  /** The exact bytes that were sent. */
  readonly body: Buffer;
  /** As the producer set it. */
  readonly contentType: string | undefined;
  /** Without Ackord's own. */
  readonly headers: Readonly<Record<string, unknown>>;
  /** As the producer set it. */
  readonly correlationId: string | undefined;
  /** Why it was parked. For a message that the broker gave up on, `name` is the broker's reason. */
  readonly error: { readonly name: string; readonly message: string; readonly stack: string | undefined };
  /** How many were made, or 0 if nothing recorded it. */
  readonly attempts: number;
  /** Missing only if nothing recorded it, as for a message that someone put in the queue by hand. */
  readonly failedAt: Date | undefined;
}

export function idOfParked(parked: ParkedMessage): string {
  return parked.message.id ?? fingerprint(parked);
}

export function typeOfParked({ message }: ParkedMessage): string | undefined {
  return textHeader(message, HEADER.failedType) ?? message.type;
}

/** The same for messages that cannot be told apart, such as a parked copy and its resend. */
export function fingerprint({ ref, message, deadLetter }: ParkedMessage): string {
  if (ref !== undefined) return ref;
  const { sendId, type, id, headers, body } = message;
  const hash = createHash("sha256");
  if (sendId === undefined)
    hash.update(JSON.stringify([id, type, deadLetter?.at, headers], plain)).update(body);
  else hash.update(JSON.stringify([sendId, type]));
  // A pass keeps each of these, and a slice of a string would keep the whole string.
  return hash.digest().toString("hex", 0, 8);
}

function plain(_name: string, value: unknown): unknown {
  return typeof value === "bigint" ? String(value) : value;
}

export function toFailedMessage(parked: ParkedMessage, ref: string): FailedMessage {
  const { message, deadLetter } = parked;
  const failedAt = Date.parse(textHeader(message, HEADER.failedAt) ?? "");
  const known = {
    ref,
    id: idOfParked(parked),
    type: typeOfParked(parked),
    body: message.body,
    contentType: message.contentType,
    headers: applicationHeaders(message),
    correlationId: textHeader(message, HEADER.correlationId),
  };
  if (deadLetter) {
    const error = { name: deadLetter.reason, message: deadLetter.description, stack: undefined };
    const attempts = countHeader(message, HEADER.attempts) + deadLetter.deliveries;
    return { ...known, error, attempts, failedAt: deadLetter.at };
  }
  return {
    ...known,
    error: {
      name: textHeader(message, HEADER.errorName) ?? "Unknown",
      message: textHeader(message, HEADER.errorMessage) ?? "No cause was recorded",
      stack: textHeader(message, HEADER.errorStack),
    },
    attempts: countHeader(message, HEADER.failedAttempts),
    failedAt: Number.isNaN(failedAt) ? undefined : new Date(failedAt),
  };
}
