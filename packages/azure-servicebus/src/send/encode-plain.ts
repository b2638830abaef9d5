import type { OutgoingMessage } from "@ackord/core/adapter";
import { applicationPropertiesOf } from "../wire-format.js";

// AMQP 1.0's type codes. A string, a symbol or a binary has a wide form for more than 255 bytes.
const NULL = 0x40;
const BINARY = 0xa0;
const STRING = 0xa1;
const SYMBOL = 0xa3;
const WIDE = 0x10;

/** An empty header, empty annotations, and the start of the list of properties. */
const UP_TO_PROPERTIES = Buffer.from("00537045005372d10000000400000000005373d0", "hex");
const APPLICATION_PROPERTIES = Buffer.from("005374d1", "hex");
const DATA = Buffer.from("005375", "hex");

/** The size and count that open a list or a map. */
const COMPOUND = 8;
/** The properties up to the content type, and up to the group id. */
const PROPERTY_COUNT = 7;
const KEYED_PROPERTY_COUNT = 11;

/** A first send with no delay and no part in a request, whose fields are all present and whose headers are all strings. */
export type PlainMessage = OutgoingMessage & { readonly type: string; readonly contentType: string };

export function isPlain(message: OutgoingMessage): message is PlainMessage {
  const { original, delay, type, contentType, replyTo, isReply } = message;
  if (replyTo !== undefined || isReply) return false;
  return original === undefined && delay === 0 && type !== undefined && contentType !== undefined;
}

/**
 * Gives the very bytes that the SDK would put in a batch, which a test holds it to. The SDK's general encoder
 * takes about half of a sender's time. `size` is at least the encoded size.
 */
export function encodePlain(message: PlainMessage, size: number): Buffer {
  const bytes = Buffer.allocUnsafe(size);
  let start = UP_TO_PROPERTIES.copy(bytes);
  let at = writeText(bytes, start + COMPOUND, STRING, message.sendId);
  bytes[at++] = bytes[at++] = NULL;
  at = writeText(bytes, at, STRING, message.type);
  bytes[at++] = bytes[at++] = NULL;
  at = writeText(bytes, at, SYMBOL, message.contentType);
  if (message.key !== undefined) {
    bytes[at++] = bytes[at++] = bytes[at++] = NULL;
    at = writeText(bytes, at, STRING, message.key);
  }
  closeCompound(bytes, start, at, message.key === undefined ? PROPERTY_COUNT : KEYED_PROPERTY_COUNT);

  start = at + APPLICATION_PROPERTIES.copy(bytes, at);
  at = start + COMPOUND;
  const properties = Object.entries(applicationPropertiesOf(message));
  for (const [name, value] of properties) {
    at = writeText(bytes, writeText(bytes, at, STRING, name), STRING, value);
  }
  closeCompound(bytes, start, at, 2 * properties.length);

  at = writeLength(bytes, at + DATA.copy(bytes, at), BINARY, message.body.length);
  // Unlike `copy`, this throws if the body does not fit.
  bytes.set(message.body, at);
  return bytes.subarray(0, at + message.body.length);
}

function writeText(bytes: Buffer, at: number, code: number, text: string): number {
  const encoding = code === SYMBOL ? "ascii" : "utf8";
  const start = writeLength(bytes, at, code, Buffer.byteLength(text, encoding));
  return start + bytes.write(text, start, encoding);
}

function writeLength(bytes: Buffer, at: number, code: number, length: number): number {
  const isWide = length > 255;
  bytes[at] = isWide ? code | WIDE : code;
  return bytes.writeUIntBE(length, at + 1, isWide ? 4 : 1);
}

function closeCompound(bytes: Buffer, start: number, end: number, count: number): void {
  bytes.writeUInt32BE(count, bytes.writeUInt32BE(end - start - 4, start));
}
