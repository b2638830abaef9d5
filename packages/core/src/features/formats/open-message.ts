import { type Codec, CODECS, isBuiltInJson } from "../../message/codecs.js";
import { applicationHeaders, copyOf, HEADER } from "../../message/wire-headers.js";
import type { MessageType } from "../../message/message-type.js";
import { identifier } from "../../message/identifier.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import { isJson } from "../../message/content-type.js";
import { stringifyJson } from "../../message/stringify-json.js";
import type { Format, FormatReading, MessageContents } from "../../message/format.js";
import { decodeBody } from "../../message/decode-body.js";
import { synchronous } from "../../base/synchronous.js";
import { sentNameOf } from "../../message/former-names.js";

/** What reading needs from an endpoint. */
export interface Reader {
  readonly routes: ReadonlyMap<string, { readonly type: MessageType }>;
  readonly settings: { readonly formats: readonly Format[]; readonly maxBodyBytes: number };
}

/** A message that a format has recognized. Its payload is not kept, since a prefetched one could be inflated. */
export interface Opened {
  readonly format: Format;
  /** With the format's headers added. */
  readonly message: RawMessage;
  readonly type?: string | undefined;
  readonly identity?: string | undefined;
  readonly id?: string | undefined;
}

/** A type that no handler takes is kept in memory as part of a key. */
const MAX_TYPE_LENGTH = 255;

/** Asks the format that the message's own type is sent in, or else the endpoint's in turn. Does not throw. */
export function openMessage(endpoint: Reader, message: RawMessage): Opened | undefined {
  const { formats, maxBodyBytes } = endpoint.settings;
  const own = endpoint.routes.get(message.type ?? "")?.type.format;
  if ((!own && formats.length === 0) || message.body.length > maxBodyBytes) return undefined;
  const reading = readingOf(endpoint, message);
  let unhandled: Opened | undefined;
  for (const format of own ? [own, ...formats] : formats) {
    try {
      const contents = read(format, message, reading);
      if (!contents) continue;
      const opened = { format, message: withHeaders(message, contents), id: valid(contents.id) };
      const { type, identity } = contents;
      if (reading.handles(message.type)) {
        // The send id stands if the headers are another message's, passed on by its handler. It also stands for the
        // type's own format, so that a process that has the type without it comes to the same key.
        const goesBySendId = message.sendId !== undefined && (format === own || type !== message.type);
        return goesBySendId ? opened : { ...opened, identity };
      }
      if (reading.handles(type)) return { ...opened, identity, type };
      unhandled ??= { ...opened, identity, type: type?.slice(0, MAX_TYPE_LENGTH) };
    } catch {
      // Decoding reads it again, and parks it with the reason.
      unhandled ??= { format, message };
    }
  }
  return unhandled;
}

/** Reads a message anew, and gives what decodes its payload. Throws if the envelope is malformed. */
export function unwrap(
  endpoint: Reader,
  message: RawMessage,
  format: Format | undefined,
): (codec: Codec) => unknown {
  return decoderOf(endpoint, message, format && read(format, message, readingOf(endpoint, message)));
}

/** Gives what decodes a message's payload, wherever a format found it. */
export function decoderOf(
  endpoint: Reader,
  message: RawMessage,
  contents: MessageContents | undefined,
): (codec: Codec) => unknown {
  const { body, contentType } = contents ?? {};
  if (!body) return (codec) => decodeBody(codec, message, endpoint.settings.maxBodyBytes, contentType);
  if (!("json" in body)) return (codec) => codec.decode(Buffer.from(body), contentType);
  const { json } = body;
  return (codec) => {
    if (isBuiltInJson(codec)) return json;
    const text = typeof json === "string" && !isJson(codec.contentType) ? json : stringifyJson(json);
    return codec.decode(Buffer.from(text ?? ""), undefined);
  };
}

/** The payload of a message that was sent as `type`, before any upcast or schema. */
export function payloadOf(type: MessageType, { body, contentType, headers = {} }: OutgoingMessage): unknown {
  const message = { type: sentNameOf(type), body, contentType, headers } as RawMessage;
  const routes = new Map([[sentNameOf(type), { type }]]);
  return unwrap(
    { routes, settings: { formats: [], maxBodyBytes: Infinity } },
    message,
    type.format,
  )(type.codec);
}

function read(format: Format, message: RawMessage, reading: FormatReading): MessageContents | undefined {
  const contents = synchronous("the format's read", format.read(message, reading));
  if (!contents) return undefined;
  for (const field of ["type", "identity"] as const) {
    if (typeof (contents[field] ?? "") !== "string") throw new TypeError(`the ${field} must be a string`);
  }
  const { body } = contents;
  if (body === undefined || body instanceof Uint8Array || "json" in Object(body)) return contents;
  throw new TypeError("the format's body must be bytes, or { json }");
}

export function readingOf(endpoint: Reader, message: RawMessage): FormatReading {
  let parsed: { readonly value: unknown } | undefined;
  return {
    json: () =>
      (parsed ??= { value: decodeBody(CODECS.json, message, endpoint.settings.maxBodyBytes) }).value,
    handles: (type) => type !== undefined && endpoint.routes.has(type),
  };
}

function withHeaders(message: RawMessage, contents: MessageContents): RawMessage {
  const added = applicationHeaders({ headers: contents.headers ?? {} });
  const correlationId = valid(contents.correlationId);
  const correlation = correlationId !== undefined && { [HEADER.correlationId]: correlationId };
  return copyOf(message, { headers: { ...correlation, ...message.headers, ...added } });
}

/** These labels are passed on to other messages, which one that is too long would make impossible to send. */
function valid(label: string | undefined): string | undefined {
  return label === undefined ? undefined : identifier.safeParse(label).data;
}
