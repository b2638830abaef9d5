import type { RawMessage } from "../seam/messages.js";
import type { Codec } from "./codecs.js";
import { encodingOf } from "./body-text.js";

/** Gives a codec the body with its producer's content type and encoding. It may inflate to `maxBytes`. */
export function decodeBody(
  codec: Codec,
  message: RawMessage,
  maxBytes: number,
  contentType?: string,
): unknown {
  return codec.decode(message.body, contentType ?? message.contentType, encodingOf(message, maxBytes));
}
