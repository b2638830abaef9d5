import { createSecretKey } from "node:crypto";
import { ENCRYPTED, isWrapped, keyIdOf } from "../../message/wrapping.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import { decrypt } from "../encryption/cipher.js";
import { referenceOf, withStoredBody } from "./reference.js";

/** For test tools: a message as it was before it was encrypted or stored, given the bodies and keys that its bus used. */
export function unwrapWith(
  known: Readonly<Record<"bodies" | "keys", ReadonlyMap<string, Uint8Array>>>,
  outgoing: OutgoingMessage,
): OutgoingMessage {
  if (!isWrapped(outgoing)) return outgoing;
  let message = outgoing as unknown as RawMessage;
  const reference = referenceOf(message);
  if (reference)
    message = withStoredBody(message, reference, known.bodies.get(reference.key) ?? new Uint8Array());
  const id = keyIdOf(message) ?? "";
  const key = known.keys.get(id);
  if (message.contentType === ENCRYPTED) {
    if (!key)
      throw new TypeError(`The message is encrypted with the key "${id}", which this bus has not used`);
    message = decrypt(message, { id, secret: createSecretKey(key) });
  }
  return { ...outgoing, body: message.body, contentType: message.contentType, headers: message.headers };
}
