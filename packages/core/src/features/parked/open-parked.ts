import { AckordError, toError } from "../../base/errors.js";
import { copyOf } from "../../message/wire-headers.js";
import { isWrapped, KEY_ID_HEADER, keyIdOf, unwrapped, withLabels } from "../../message/wrapping.js";
import { UnreadableMessageError } from "../../receive/recovery/attempt-errors.js";
import type { RawMessage } from "../../seam/messages.js";
import type { StoredBodies } from "../bodies/stored-bodies.js";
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
  const { type, body, contentType, headers } = after;
  const types = sources.map((source) => ("routes" in source ? source.routes.get(type ?? "")?.type : source));
  const mustEncrypt =
    types.some((each) => each?.type === type && each?.encrypted) || keyIdOf(parked) !== undefined;
  const fields = { type, body, contentType, headers };
  try {
    if (mustEncrypt) encrypt(fields, await ring.get(ring.currentId, {}));
    if (goesByReference(endpoint, copyOf(after, fields), bodies)) await bodies.put(fields, {});
  } catch (error) {
    throw refusal(error);
  }
  return copyOf(after, fields);
}

/** Whether an edit's body is one for the body store. */
export function goesByReference(endpoint: string, edit: RawMessage, bodies: StoredBodies): boolean {
  const { type, body, contentType, id = "", sendId = "" } = edit;
  const route = {
    route: "send",
    destination: endpoint,
    delay: 0,
    mandatory: true,
    original: undefined,
  } as const;
  return (
    bodies.hasStore &&
    bodies.isTooLarge({ ...route, type, body, contentType, id, sendId, headers: undefined })
  );
}

function refusal(cause: unknown): Error {
  const problem = `The new body was refused, and the message is still parked: ${toError(cause).message}`;
  return new AckordError("invalid-edit", problem, { cause });
}
