import { createHash, randomUUID } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { copyOf, HEADER, textHeader } from "../../message/wire-headers.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import type { RawMessage } from "../../seam/messages.js";

/** How a hold knows a message. A replay has it in a header, since its type, and so its idempotency key, may differ. */
export function nameOf({ message, idempotencyKey }: Incoming): string {
  const stated = textHeader(message, HEADER.holds);
  if (stated !== undefined && /^[\da-f]{32}$/.test(stated)) return stated;
  return createHash("sha256").update(idempotencyKey).digest("hex").slice(0, 32);
}

/**
 * Like a retry copy, it has a send id of its own and the same idempotency key. V8's format keeps a foreign header's
 * bytes, dates and large integers, and later versions of Node read it.
 */
export function toContent({ message, wireHeaders, origin, id, key }: Incoming): Buffer {
  const headers = { ...(wireHeaders ?? message.headers), [HEADER.origin]: origin, [HEADER.key]: key };
  return serialize(
    copyOf(message, { headers, id: message.id ?? id, sendId: randomUUID(), native: undefined }),
  );
}

export function fromContent(content: Buffer, deferrals: number): RawMessage {
  const message = deserialize(content) as RawMessage;
  if (deferrals === 0) return message;
  return copyOf(message, { headers: { ...message.headers, [HEADER.deferrals]: String(deferrals) } });
}
