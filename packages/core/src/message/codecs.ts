import { type BodyEncoding, bodyText } from "./body-text.js";
import { assertShallow } from "./json-depth.js";
import { parseJson } from "./parse-json.js";
import { stringifyJson } from "./stringify-json.js";
import { ignoreRejection, synchronous } from "../base/synchronous.js";

/** Turns a payload into bytes and back. Either method throws if it cannot. */
export interface Codec {
  /** Goes with each message that it encodes. */
  readonly contentType: string;
  /** Gets the schema's input. The bytes are copied, so it may reuse a buffer. */
  encode(payload: unknown): Uint8Array;
  /** Gets the bytes as they were sent, and the producer's content type and encoding, if it gave them. May be asynchronous. */
  decode(body: Buffer, contentType: string | undefined, encoding?: BodyEncoding): unknown;
}

/** The built-in codecs: JSON, a string as UTF-8, and a `Uint8Array` as it is. */
export type CodecName = "json" | "text" | "bytes";

/** A registered symbol, since a type may come from another copy of core. */
const BUILT_IN_JSON = Symbol.for("ackord.json-codec");

export const CODECS: Readonly<Record<CodecName, Codec>> = {
  json: {
    contentType: "application/json",
    encode(payload) {
      const text = stringifyJson(payload);
      if (text === undefined) throw new TypeError(`JSON cannot hold a payload of type ${typeof payload}`);
      assertShallow(text);
      return Buffer.from(text);
    },
    decode: (body, contentType, encoding) => parseJson(bodyText(body, contentType, encoding)),
  },
  text: {
    contentType: "text/plain; charset=utf-8",
    encode(payload) {
      if (typeof payload !== "string") throw new TypeError("the text codec needs a string");
      return Buffer.from(payload);
    },
    decode: bodyText,
  },
  // Both ways copy: a caller may reuse its buffer, and a handler may change the bytes that a parked copy needs.
  bytes: {
    contentType: "application/octet-stream",
    encode(payload) {
      if (!(payload instanceof Uint8Array)) throw new TypeError("the bytes codec needs a Uint8Array");
      return Buffer.from(payload);
    },
    decode: (body) => Buffer.from(body),
  },
};

Object.assign(CODECS.json, { [BUILT_IN_JSON]: true });

export function isBuiltInJson(codec: Codec): boolean {
  return BUILT_IN_JSON in codec;
}

/** An application's codec may reuse its buffer, or decode to a view of the body, so it is copied both ways too. */
export function isolated(codec: Codec): Codec {
  return {
    contentType: codec.contentType,
    encode(payload) {
      const bytes = synchronous("the codec's encode", codec.encode(payload));
      if (!(bytes instanceof Uint8Array)) throw new TypeError("the codec's encode must return a Uint8Array");
      return Buffer.from(bytes);
    },
    decode: (body, contentType, encoding) =>
      ignoreRejection(codec.decode(Buffer.from(body), contentType, encoding)),
  };
}
