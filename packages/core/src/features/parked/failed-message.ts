import { type FailedError, readCauses } from "../../message/causes.js";
import { applicationHeaders, countHeader, HEADER, textHeader } from "../../message/wire-headers.js";
import type { RawMessage } from "../../seam/messages.js";
import type { ParkedMessage } from "../../seam/parked.js";
import { failureOf, fingerprint, typeOfParked } from "./refs.js";
import { type Wrapping, wrappingOf } from "./wrapping.js";

/** A message in an error queue. Twins, which are one message that was parked twice, are listed as one. */
export interface FailedMessage {
  /** Picks out this one message in a filter. It stays the same while the message is parked. */
  readonly ref: string;
  /** Stands for `ref` in a filter, and no longer matches once the message has been replayed and has failed again. */
  readonly failure: string;
  /** The producer's label. If it gave none, a stand-in that identical messages share. */
  readonly id: string;
  /** The producer's, or what `typeOf` said when the message failed. */
  readonly type: string | undefined;
  /** The exact bytes that were sent, or those of the last edit. */
  readonly body: Buffer;
  /** As the producer set it. */
  readonly contentType: string | undefined;
  /** As the producer set it, such as `"gzip"`. */
  readonly contentEncoding?: string | undefined;
  /** Without Ackord's own. */
  readonly headers: Readonly<Record<string, unknown>>;
  /** As the producer set it. */
  readonly correlationId: string | undefined;
  /** Why it was parked. For a message that the broker gave up on, `name` is the broker's reason. */
  readonly error: FailedError;
  /** How many were made, or 0 if nothing recorded it. */
  readonly attempts: number;
  /** Missing only if nothing recorded it, as for a message that someone put in the queue by hand. */
  readonly failedAt: Date | undefined;
  /** When a replay last replaced its body. Left out if the body is the producer's. */
  readonly editedAt?: Date;
  /** Set if `body` is ciphertext or a reference. `open` gives the payload's bytes. */
  readonly wrapping?: Wrapping;
}

export function idOfParked(parked: ParkedMessage): string {
  return parked.message.id ?? fingerprint(parked);
}

/** About what it takes to hold. Headers count, since a stack may be far larger than the body. */
export function sizeOfParked({ message }: ParkedMessage): number {
  return Object.values(message.headers).reduce<number>(
    (bytes, value) => bytes + (typeof value === "string" || Buffer.isBuffer(value) ? value.length : 0),
    message.body.length,
  );
}

export function toFailedMessage(parked: ParkedMessage, ref: string): FailedMessage {
  const { message, deadLetter } = parked;
  const editedAt = dateHeader(message, HEADER.editedAt);
  const wrapping = wrappingOf(message);
  const known = {
    ref,
    failure: failureOf(parked, ref),
    id: idOfParked(parked),
    type: typeOfParked(parked),
    body: message.body,
    contentType: message.contentType,
    contentEncoding: message.contentEncoding,
    headers: applicationHeaders(message),
    correlationId: textHeader(message, HEADER.correlationId),
    ...(editedAt && { editedAt }),
    ...(wrapping && { wrapping }),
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
      ...readCauses(textHeader(message, HEADER.errorCauses)),
    },
    attempts: countHeader(message, HEADER.failedAttempts),
    failedAt: dateHeader(message, HEADER.failedAt),
  };
}

function dateHeader(message: RawMessage, name: string): Date | undefined {
  const time = Date.parse(textHeader(message, name) ?? "");
  return Number.isNaN(time) ? undefined : new Date(time);
}
