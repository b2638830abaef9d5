import { bodyText, encodingOf } from "../../message/body-text.js";
import { isJson, mediaType } from "../../message/content-type.js";
import { parseJson } from "../../message/parse-json.js";
import type { FailedMessage } from "./failed-message.js";

/** A parked message's content, in a form to show to a person. */
export interface ReadableContent {
  /** What the body turned out to be. */
  readonly format: "json" | "text" | "binary";
  /** The body, inflated and decoded, with its numbers and key order untouched. Empty for a binary one. */
  readonly text: string;
  /** Each value is one that JSON can hold. Bytes are `{ base64 }`. */
  readonly headers: Readonly<Record<string, unknown>>;
}

type Body = Pick<FailedMessage, "body" | "contentType" | "contentEncoding" | "headers">;

const MAX_INFLATED = 16 * 2 ** 20;
/** Deeper than any real header, and shallow enough for every JSON reader. */
const MAX_DEPTH = 32;

/** Reads a parked message with no schema. Many are parked for not being what they claim, so it never throws. */
export function readableContent(message: FailedMessage): ReadableContent {
  return { ...readableBody(message), headers: plain(message.headers, 0) as ReadableContent["headers"] };
}

export function readableBody(message: Body): Omit<ReadableContent, "headers"> {
  const { body, contentType } = message;
  const encoding = encodingOf(message, MAX_INFLATED);
  let text: string;
  try {
    text = bodyText(body, contentType, encoding);
  } catch {
    return { format: "binary", text: "" };
  }
  // Digits that were sent as text stay text.
  if (mediaType(contentType) && !isJson(contentType)) return { format: "text", text };
  try {
    parseJson(text);
    return { format: "json", text };
  } catch {
    return { format: "text", text };
  }
}

function plain(value: unknown, depth: number): unknown {
  if (value instanceof Uint8Array) return { base64: Buffer.from(value).toString("base64") };
  if (value instanceof Date) return value.toJSON();
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)))
    return String(value);
  if (typeof value !== "object" || value === null) return value ?? null;
  if (depth === MAX_DEPTH) return "(nested too deeply)";
  if (Array.isArray(value)) return value.map((each) => plain(each, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, plain(each, depth + 1)]));
}
