import { decodeBody } from "../../message/decode-body.js";
import { keyOfPayload } from "../../message/keys.js";
import { upcastFrom } from "../../message/versions.js";
import { versionOf } from "../../message/wire-headers.js";
import type { Incoming } from "../../receive/attempt/incoming.js";

/** The key of a message whose producer sent none, as an older one does. One that cannot be read has no key. */
export function keyInPayload(
  { route, message, envelope }: Incoming,
  maxBodyBytes: number,
): string | undefined {
  if (!route || message.body.length > maxBodyBytes) return undefined;
  const { type } = route;
  const version = versionOf(message);
  if (!(Number.isInteger(version) && version >= 1 && version <= (type.version ?? 1))) return undefined;
  try {
    const value = envelope
      ? envelope.unwrap(message)(type.codec)
      : decodeBody(type.codec, message, maxBodyBytes);
    // The key is of the schema's input, so the payload is taken before the schema has changed it.
    return keyOfPayload(type, upcastFrom(version, value, type));
  } catch {
    return undefined;
  }
}
