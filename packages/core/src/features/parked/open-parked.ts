import { AckordError, toError } from "../../base/errors.js";
import { copyOf } from "../../message/wire-headers.js";
import { isWrapped, KEY_ID_HEADER, keyIdOf, unwrapped, withLabels } from "../../message/wrapping.js";
import { UnreadableMessageError } from "../../receive/recovery/attempt-errors.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import type { Wrappings } from "../bodies/wrappings.js";
import { encrypt } from "../encryption/cipher.js";
import { unsealError } from "../encryption/sealed-error.js";
import type { SchemaSource } from "./edit.js";
import type { FailedMessage } from "./failed-message.js";

/** The message with its payload's bytes, and its error's text. */
export async function openFailed(failed: FailedMessage, wrappings: Wrappings): Promise<FailedMessage> {
  const { wrapping, ...rest } = failed;
  if (!wrapping) return failed;
  const { keyId } = wrapping;
  const headers = withLabels({ [KEY_ID_HEADER]: keyId }, wrapping);
  const wire = { type: failed.type, body: failed.body, contentType: failed.contentType, headers };
  const { body, contentType } = await wrappings.open(wire as RawMessage);
  const error =
    keyId === undefined ? failed.error : unsealError(failed.error, await wrappings.ring.get(keyId, {}));
  return { ...rest, body, contentType, error };
}

/** What an edit starts from. A body that is lost or damaged can still be replaced. */
export async function openForEdit(
  message: RawMessage,
  wrappings: Wrappings,
  signal?: AbortSignal,
): Promise<RawMessage> {
  if (!isWrapped(message)) return message;
  return wrappings.open(message, signal).catch((error: unknown) => {
    if (error instanceof UnreadableMessageError && error.name !== "MissingKeyError")
      return unwrapped(message, Buffer.alloc(0));
    throw refusal(error);
  });
}

/** Encrypts an edit if the old body was encrypted or its type is, and stores one that the broker cannot take. */
export async function wrapEdit(
  endpoint: string,
  { parked, after }: { readonly parked: RawMessage; readonly after: RawMessage },
  sources: readonly SchemaSource[],
  { ring, bodies }: Wrappings,
): Promise<RawMessage> {
  const { type, body, contentType, headers, id = "", sendId = "" } = after;
  const types = sources.map((source) => ("routes" in source ? source.routes.get(type ?? "")?.type : source));
  const mustEncrypt =
    types.some((each) => each?.type === type && each?.encrypted) || keyIdOf(parked) !== undefined;
  const fields = { type, body, contentType, headers };
  const route = {
    route: "send",
    destination: endpoint,
    delay: 0,
    mandatory: true,
    original: undefined,
  } as const;
  try {
    if (mustEncrypt) encrypt(fields, await ring.get(ring.currentId, {}));
    const outgoing: OutgoingMessage = { ...fields, ...route, id, sendId, headers: undefined };
    if (bodies.hasStore && bodies.isTooLarge(outgoing)) await bodies.put(fields, {});
  } catch (error) {
    throw refusal(error);
  }
  return copyOf(after, fields);
}

function refusal(cause: unknown): Error {
  const problem = `The new body was refused, and the message is still parked: ${toError(cause).message}`;
  return new AckordError("invalid-edit", problem, { cause });
}
