import type { FailedMessage } from "@ackord/core";
import { CODECS } from "../body-codecs.js";

/** What a body turned out to be. `text` is the decoded source, with its numbers and key order untouched. */
export type ReadableBody =
  | { readonly format: "json"; readonly text: string; readonly value: unknown }
  | { readonly format: "text"; readonly text: string }
  | { readonly format: "binary" };

/** Many bodies are parked because they are not what they claim to be, so nothing here is an error. */
export function readableBody({ body, contentType }: FailedMessage): ReadableBody {
  let text: string;
  try {
    text = CODECS.text.decode(body, contentType) as string;
  } catch {
    return { format: "binary" };
  }
  // Digits that were sent as text stay text.
  if (contentType && !/json/i.test(contentType)) return { format: "text", text };
  try {
    return { format: "json", text, value: CODECS.json.decode(body, contentType) };
  } catch {
    return { format: "text", text };
  }
}
