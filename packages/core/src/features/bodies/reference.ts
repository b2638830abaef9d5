import { createHash } from "node:crypto";
import { z } from "zod";
import { copyOf, HEADER } from "../../message/wire-headers.js";
import {
  ENCRYPTED,
  keyIdOf,
  labelsOf,
  REFERENCE,
  unwrapped,
  withLabels,
  type Wrappable,
} from "../../message/wrapping.js";
import { UnreadableMessageError } from "../../receive/recovery/attempt-errors.js";
import type { RawMessage } from "../../seam/messages.js";

/** Where a body is, and how to know it. As JSON, it is the body on the broker. */
export interface Reference {
  /** What the body store keeps it under. */
  readonly key: string;
  /** In bytes. */
  readonly size: number;
  /** In hex. */
  readonly sha256: string;
}

const MAX_REFERENCE_BYTES = 4_096;

/** Anyone may have written a reference. A UUID cannot name anything outside a store's own folder or prefix. */
const reference: z.ZodType<Reference> = z.object({
  key: z.guid(),
  size: z.int().min(1),
  sha256: z.hash("sha256"),
});

/** Release 0.2 checks no version on a reply, so to a caller of that release this one reads as a failure. */
const FOR_OLD_CALLERS = {
  name: "BodyByReferenceError",
  message: "The reply is in a body store, and reading it needs Ackord 0.3",
};

export function digestOf(body: Uint8Array): string {
  return createHash("sha256").update(body).digest("hex");
}

/** The fields that replace a message's own, once its body is stored. */
export function referTo(message: Wrappable, stored: Reference, isReply: boolean): Omit<Wrappable, "type"> {
  const headers = withLabels(message.headers, labelsOf(message));
  if (isReply) headers[HEADER.reply] = "failed";
  const body = Buffer.from(JSON.stringify(isReply ? { ...stored, ...FOR_OLD_CALLERS } : stored));
  return { contentType: REFERENCE, headers, body };
}

/** Gives `undefined` if the message has no valid reference. */
export function referenceOf({
  contentType,
  body,
}: Pick<RawMessage, "contentType" | "body">): Reference | undefined {
  if (contentType !== REFERENCE || body.length > MAX_REFERENCE_BYTES) return undefined;
  try {
    return reference.parse(JSON.parse(body.toString()));
  } catch {
    return undefined;
  }
}

/** The message as it was before its body was stored. Throws if these are other bytes. */
export function withStoredBody(
  message: RawMessage,
  { key, size, sha256 }: Reference,
  bytes: Uint8Array,
): RawMessage {
  if (bytes.length !== size || digestOf(bytes) !== sha256) {
    const problem = `What the body store has under ${key} is not the body that was sent: its size or digest differs`;
    throw new UnreadableMessageError("WrongBodyError", problem);
  }
  const body = Buffer.from(bytes.buffer, bytes.byteOffset, size);
  const { [HEADER.reply]: _, ...headers } = message.headers;
  const stored = copyOf(message, { headers });
  return keyIdOf(stored) === undefined
    ? unwrapped(stored, body)
    : copyOf(stored, { body, contentType: ENCRYPTED });
}
