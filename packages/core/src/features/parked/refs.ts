import { createHash, type Hash } from "node:crypto";
import { HEADER, textHeader } from "../../message/wire-headers.js";
import type { ParkedMessage } from "../../seam/parked.js";

/** Marks the second and later of several messages with one fingerprint. */
const NUMBER = "~";

/** Ends the name of one failure. */
const STAMP = /@[\da-f]{16}$/;

export function typeOfParked({ message }: ParkedMessage): string | undefined {
  return textHeader(message, HEADER.failedType) ?? message.type;
}

/**
 * The ref that twins share: copies of one first message, with one body. A message with no send id has none, since a
 * foreign producer may well mean two identical messages.
 */
export function sharedRef(parked: ParkedMessage): string | undefined {
  const { message } = parked;
  if (message.sendId === undefined) return undefined;
  const origin = textHeader(message, HEADER.origin) || message.sendId;
  return short(hashOf([typeOfParked(parked), origin]).update(message.body));
}

/** A {@link sharedRef} comes back when its message is replayed and fails again, so this adds what differs then. */
export function failureOf({ message, deadLetter, ref: brokerRef }: ParkedMessage, ref: string): string {
  if (message.sendId === undefined) return ref;
  return `${ref}@${short(hashOf([message.sendId, textHeader(message, HEADER.failedAt), deadLetter?.at, brokerRef]))}`;
}

/** Gives a ref as it is. */
export function refOfFailure(failure: string): string {
  return failure.replace(STAMP, "");
}

/** The broker's ref, or else a stand-in that is the same for messages that cannot be told apart. */
export function fingerprint({ ref, message, deadLetter }: ParkedMessage): string {
  if (ref !== undefined) return ref;
  const { type, id, headers, body } = message;
  return short(hashOf([id, type, deadLetter?.at, headers]).update(body));
}

/** Gives each message that has no {@link sharedRef} a ref of its own, in one pass. */
export class CopyRefs {
  /** One short entry for each message, on a broker that has no refs of its own. */
  readonly #seen = new Map<string, number>();

  next(parked: ParkedMessage): string {
    return parked.ref ?? this.number(fingerprint(parked));
  }

  number(print: string): string {
    const count = (this.#seen.get(print) ?? 0) + 1;
    this.#seen.set(print, count);
    return count === 1 ? print : `${print}${NUMBER}${count}`;
  }
}

export function withoutNumber(ref: string): string {
  return ref.includes(NUMBER) ? ref.slice(0, ref.lastIndexOf(NUMBER)) : ref;
}

/** Identical messages are numbered afresh in each pass, so once some have gone, only their count means anything. */
export function renumbered(refs: readonly string[]): string[] {
  const numbers = new CopyRefs();
  return refs.map((ref) => numbers.number(withoutNumber(ref)));
}

function hashOf(fields: readonly unknown[]): Hash {
  const json = JSON.stringify(fields, (_, value: unknown) =>
    typeof value === "bigint" ? String(value) : value,
  );
  return createHash("sha256").update(json);
}

/** A pass keeps each of these, and a slice of a string would keep the whole string. */
function short(hash: Hash): string {
  return hash.digest().toString("hex", 0, 8);
}
