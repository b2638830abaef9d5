import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync } from "node:zlib";
// Node's own decoder reads windows-1252 as Latin-1.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { shareAcrossCopies, toError } from "../base/errors.js";
import { dataContractString } from "./data-contract.js";

/** How a foreign producer encoded a body. */
export interface BodyEncoding {
  /** The broker's property: a compression such as `"gzip"`, a charset, or a list of them. */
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

/** Each layer may inflate to the limit, so their number needs one too. */
const MAX_LAYERS = 3;
/** zlib refuses a limit above what a buffer can hold, and no string can be this long anyway. */
const MAX_OUTPUT = 2 ** 30;

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** A charset in the content type comes before one in the content encoding. The default is UTF-8. */
export function bodyText(body: Buffer, contentType: string | undefined, encoding?: BodyEncoding): string {
  let charset = contentType?.includes(";") ? /;\s*charset="?([^";\s]+)/i.exec(contentType)?.[1] : undefined;
  let bytes = body;
  if (encoding) {
    // Spring writes "gzip:UTF-8". Producers put all sorts of things here, so any other name changes nothing.
    const names = encoding.contentEncoding.toLowerCase().split(/[\s,:;"=]+/);
    charset ??= names.find((name) => normalizeEncoding(name) !== null);
    const layers = names.filter((name) => INFLATE.has(name));
    if (layers.length > MAX_LAYERS) throw new RangeError(`it is compressed more than ${MAX_LAYERS} times`);
    bytes = layers.reduceRight((packed, name) => inflate(packed, name, encoding.maxBytes), body);
  }
  const unwrapped = dataContractString(bytes);
  if (unwrapped !== undefined) return unwrapped;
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
