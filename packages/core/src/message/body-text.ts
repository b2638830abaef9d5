import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync } from "node:zlib";
// Node's own decoder reads windows-1252 as Latin-1.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { shareAcrossCopies, toError } from "../base/errors.js";
import type { RawMessage } from "../seam/messages.js";
import { charsetOf } from "./content-type.js";
import { asText } from "./wire-headers.js";

/** How a foreign producer encoded a body. */
export interface BodyEncoding {
  /** The broker's property: a compression such as `"gzip"`, a charset, or a list of them. It includes kombu's `compression` header. */
  readonly contentEncoding: string;
  /** The most that the body may inflate to. */
  readonly maxBytes: number;
}

/** Inflating stopped at {@link BodyEncoding.maxBytes}. */
export class InflatedTooLargeError extends RangeError {
  static {
    shareAcrossCopies(this, "InflatedTooLargeError");
  }
}

type Inflate = (body: Buffer, options: { readonly maxOutputLength: number }) => Buffer;

/** .NET's `DeflateStream` leaves out the zlib header, whose first two bytes name the method and divide by 31. */
const inflateEither: Inflate = (body, options) =>
  body.length >= 2 && (body.readUInt8() & 0x0f) === 8 && body.readUInt16BE() % 31 === 0
    ? inflateSync(body, options)
    : inflateRawSync(body, options);

const INFLATE: ReadonlyMap<string, Inflate> = new Map([
  ["gzip", gunzipSync],
  ["x-gzip", gunzipSync],
  ["deflate", inflateEither],
  ["br", brotliDecompressSync],
]);

/** Node 20 has no decoder for these. */
const UNSUPPORTED: ReadonlySet<string> = new Set(["bzip2", "xz", "zstd"]);

/** Python's kombu names a compression in this header, and keeps the content encoding for the charset. */
export const KOMBU_HEADER = "compression";
/** What it calls gzip is zlib's format. */
const KOMBU_COMPRESSIONS: ReadonlyMap<unknown, string> = new Map([
  ["application/x-gzip", "deflate"],
  ["application/x-brotli", "br"],
  ["application/x-bz2", "bzip2"],
  ["application/x-lzma", "xz"],
  ["application/zstd", "zstd"],
]);

export function kombuCompressionOf({ headers }: Pick<RawMessage, "headers">): string | undefined {
  return KOMBU_COMPRESSIONS.get(asText(headers[KOMBU_HEADER]));
}

/** How a message says that its body is encoded, if it does. */
export function encodingOf(
  message: Pick<RawMessage, "contentEncoding" | "headers"> & Partial<Pick<RawMessage, "sendId">>,
  maxBytes: number,
): BodyEncoding | undefined {
  const { contentEncoding, sendId } = message;
  // Ackord compresses nothing, so on its own message the header is one that a handler passed on.
  if (!contentEncoding && sendId !== undefined) return undefined;
  const names = [contentEncoding, kombuCompressionOf(message)].filter(Boolean);
  return names.length > 0 ? { contentEncoding: names.join(", "), maxBytes } : undefined;
}

/** Each layer may inflate to the limit, so their number needs one too. */
const MAX_LAYERS = 3;
/** zlib refuses a limit above what a buffer can hold, and no string can be this long anyway. */
const MAX_OUTPUT = 2 ** 30;

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** A charset in the content type comes before one in the content encoding. The default is UTF-8. */
export function bodyText(body: Buffer, contentType: string | undefined, encoding?: BodyEncoding): string {
  let charset = charsetOf(contentType);
  let bytes = body;
  if (encoding) {
    // Spring writes "gzip:UTF-8". Producers put all sorts of things here, so any other name changes nothing.
    const names = encoding.contentEncoding.toLowerCase().split(/[\s,:;"=]+/);
    charset ??= names.find((name) => normalizeEncoding(name) !== null);
    const unsupported = names.find((name) => UNSUPPORTED.has(name));
    if (unsupported)
      throw new RangeError(`it is compressed with ${unsupported}, and only gzip, deflate and br can be read`);
    const layers = names.filter((name) => INFLATE.has(name));
    if (layers.length > MAX_LAYERS) throw new RangeError(`it is compressed more than ${MAX_LAYERS} times`);
    bytes = layers.reduceRight((packed, name) => inflate(packed, name, encoding.maxBytes), body);
  }
  if (charset === undefined) return utf8.decode(bytes);
  const known = normalizeEncoding(charset);
  if (known === null) throw new RangeError(`the charset ${JSON.stringify(charset)} is not supported`);
  // Only the byte order mark tells which kind "utf-16" is.
  return new TextDecoder(getBOMEncoding(bytes) ?? known, { fatal: true }).decode(bytes);
}

function inflate(packed: Buffer, name: string, maxBytes: number): Buffer {
  try {
    return (INFLATE.get(name) as Inflate)(packed, { maxOutputLength: Math.min(maxBytes, MAX_OUTPUT) });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE")
      throw new InflatedTooLargeError(`it inflates to more than ${maxBytes} bytes`);
    throw new TypeError(`it is not valid ${name} (${toError(cause).message})`, { cause });
  }
}
