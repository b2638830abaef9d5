import type { OutgoingMessage, RawMessage } from "../seam/messages.js";
import { copyOf, HEADER } from "./wire-headers.js";

/*
 * A wrapped message has something else in place of its payload's bytes. Its content type says what, and the
 * payload's own content type and version move aside. These names are part of the wire format.
 */
export const ENCRYPTED = "application/vnd.ackord.encrypted";
export const REFERENCE = "application/vnd.ackord.reference+json";
export const KEY_ID_HEADER = "ackord-key-id";
const CONTENT_TYPE_HEADER = "ackord-content-type";
/** It is left unsaid, since each header costs the broker work. */
const USUAL_CONTENT_TYPE = "application/json";
/** Release 0.2 parks a message whose version is no number, and does so before any codec sees the body. */
const VERSION_PREFIX = "wrapped:";

/** `__proto__` is among these, since assigning it would give a producer control of the headers' prototype. */
const NOT_KEPT: ReadonlySet<string> = new Set([
  CONTENT_TYPE_HEADER,
  HEADER.contentEncoding,
  KEY_ID_HEADER,
  HEADER.version,
  "__proto__",
]);

type Labelled = Pick<OutgoingMessage, "contentType" | "headers">;

/** The fields that wrapping reads and replaces. */
export type Wrappable = { -readonly [Name in "type" | "body" | keyof Labelled]: OutgoingMessage[Name] };

/** What a wrapped message says of its payload. */
export interface PayloadLabels {
  /** Empty if it had none. */
  readonly contentType: string;
  /** Of its type's schema. */
  readonly version: string;
}

export function isWrapped({ contentType }: Labelled): boolean {
  return contentType === ENCRYPTED || contentType === REFERENCE;
}

/** The key that a message is encrypted with, whether its body is on it or in a store. */
export function keyIdOf(message: Labelled): string | undefined {
  const id = isWrapped(message) ? message.headers?.[KEY_ID_HEADER] : undefined;
  return typeof id === "string" ? id : undefined;
}

export function labelsOf(message: Labelled): PayloadLabels {
  const { contentType = "", headers } = message;
  const version = text(headers?.[HEADER.version]) || "1";
  if (!isWrapped(message)) return { contentType, version };
  return {
    contentType: text(headers?.[CONTENT_TYPE_HEADER] ?? USUAL_CONTENT_TYPE),
    version: version.replace(VERSION_PREFIX, ""),
  };
}

/** Adds to `headers` what a wrapped message must say of its payload. */
export function withLabels(headers: Labelled["headers"], labels: PayloadLabels): Record<string, unknown> {
  const all: Record<string, unknown> = Object.assign({}, headers);
  if (labels.contentType !== USUAL_CONTENT_TYPE || CONTENT_TYPE_HEADER in all)
    all[CONTENT_TYPE_HEADER] = labels.contentType;
  all[HEADER.version] = VERSION_PREFIX + labels.version;
  return all;
}

/** The message as it was before any wrapping, given its payload's bytes. */
export function unwrapped(message: RawMessage, body: Buffer): RawMessage {
  const { contentType, version } = labelsOf(message);
  // A rest pattern with computed names would cost as much as decrypting a small message.
  const headers: Record<string, unknown> = {};
  for (const name in message.headers) if (!NOT_KEPT.has(name)) headers[name] = message.headers[name];
  if (version !== "1") headers[HEADER.version] = version;
  return copyOf(message, {
    body,
    contentType: contentType || undefined,
    contentEncoding: text(message.headers[HEADER.contentEncoding]) || undefined,
    headers,
  });
}

function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}
