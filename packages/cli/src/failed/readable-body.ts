import type { FailedMessage } from "@ackord/core";
import { CODECS } from "../body-codecs.js";

/** What a body turned out to be. `text` is the decoded source, with its numbers and key order untouched. */
export type ReadableBody =
  | { readonly format: "json"; readonly text: string; readonly value: unknown }
  | { readonly format: "text"; readonly text: string }
  | { readonly format: "binary" };

const MAX_INFLATED = 16 * 2 ** 20;

/** Many bodies are parked because they are not what they claim to be, so nothing here is an error. */
export function readableBody({ body, contentType, contentEncoding }: FailedMessage): ReadableBody {
  const encoding = contentEncoding ? { contentEncoding, maxBytes: MAX_INFLATED } : undefined;
  let text: string;
  try {
    text = CODECS.text.decode(body, contentType, encoding) as string;
  } catch {
    return { format: "binary" };
  }
  // Digits that were sent as text stay text.
  if (contentType && !/json/i.test(contentType)) return { format: "text", text };
  try {
    // The codec refuses what is nested too deeply to print, but may give a `bigint`, which cannot be printed.
    CODECS.json.decode(Buffer.from(text), undefined);
    return { format: "json", text, value: JSON.parse(text) };
  } catch {
    return { format: "text", text };
  }
}
