import { createCipheriv, createDecipheriv, type KeyObject, randomFillSync } from "node:crypto";
import {
  ENCRYPTED,
  KEY_ID_HEADER,
  labelsOf,
  type PayloadLabels,
  unwrapped,
  withLabels,
  type Wrappable,
} from "../../message/wrapping.js";
import { UnreadableMessageError } from "../../receive/recovery/attempt-errors.js";
import type { RawMessage } from "../../seam/messages.js";

/** A key with its name. A `KeyObject` prints none of its bytes. */
export interface Key {
  readonly id: string;
  readonly secret: KeyObject;
}

const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const OPTIONS = { authTagLength: TAG_BYTES };

/** Asking for each nonce alone costs as much as encrypting a small message. */
const nonces = { pool: Buffer.alloc(0), used: 0 };

function nextNonce(): Buffer {
  if (nonces.used === nonces.pool.length) {
    nonces.pool = randomFillSync(Buffer.alloc(NONCE_BYTES * 256));
    nonces.used = 0;
  }
  return nonces.pool.subarray(nonces.used, (nonces.used += NONCE_BYTES));
}

function bytesOf(context: readonly string[]): Buffer {
  return Buffer.from(JSON.stringify(context));
}

/** Gives the nonce, the ciphertext and the tag. `context` is authenticated, and not included. */
export function seal({ secret }: Key, context: readonly string[], clear: Buffer): Buffer {
  const nonce = nextNonce();
  const cipher = createCipheriv("aes-256-gcm", secret, nonce, OPTIONS);
  cipher.setAAD(bytesOf(context));
  return Buffer.concat([nonce, cipher.update(clear), cipher.final(), cipher.getAuthTag()]);
}

/** Gives `undefined` unless the bytes, the key and the context are those of {@link seal}. */
export function unseal({ secret }: Key, context: readonly string[], sealed: Buffer): Buffer | undefined {
  if (sealed.length < NONCE_BYTES + TAG_BYTES) return undefined;
  const decipher = createDecipheriv("aes-256-gcm", secret, sealed.subarray(0, NONCE_BYTES), OPTIONS);
  decipher.setAAD(bytesOf(context)).setAuthTag(sealed.subarray(-TAG_BYTES));
  const clear = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
  try {
    decipher.final();
    return clear;
  } catch {
    return undefined;
  }
}

/** Changes the message in place. */
export function encrypt(message: Wrappable, key: Key): void {
  const labels = labelsOf(message);
  const headers = withLabels(message.headers, labels);
  headers[KEY_ID_HEADER] = key.id;
  message.body = seal(key, contextOf(message.type, key, labels), message.body);
  message.contentType = ENCRYPTED;
  message.headers = headers;
}

export function decrypt(message: RawMessage, key: Key): RawMessage {
  const body = unseal(key, contextOf(message.type, key, labelsOf(message)), message.body);
  if (body) return unwrapped(message, body);
  const problem = `It does not decrypt with the key "${key.id}": that is another key than its sender's, or its body, type or version was changed`;
  throw new UnreadableMessageError("DecryptionError", problem);
}

/** Part of the wire format. */
function contextOf(type: string | undefined, { id }: Key, labels: PayloadLabels): string[] {
  return [type ?? "", id, labels.contentType, labels.version];
}
