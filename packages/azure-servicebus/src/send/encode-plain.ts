import type { NativeMessage } from "../wire-format.js";

// AMQP 1.0's type codes. A string, a symbol or a binary has a wide form for longer values.
const NULL = 0x40;
const BINARY = 0xa0;
const STRING = 0xa1;
const SYMBOL = 0xa3;
const WIDE = 0x10;
const LONGEST_NARROW = 255;

/** An empty header, empty annotations, and the start of the list of properties. */
const UP_TO_PROPERTIES = Buffer.from("00537045005372d10000000400000000005373d0", "hex");
const APPLICATION_PROPERTIES = Buffer.from("005374d1", "hex");
const DATA = Buffer.from("005375", "hex");

/** The size and count that open a list or a map. */
const COMPOUND = 8;
/** The properties up to the content type, and up to the group id. */
const PROPERTY_COUNT = 7;
const KEYED_PROPERTY_COUNT = 11;

/** More than the sections, type codes and lengths of a message take, and than those of one property. */
const FRAMING = 128;
const PROPERTY_FRAMING = 10;

/** A message that has these fields and no other. */
interface PlainMessage {
  readonly body: Buffer;
  readonly messageId: string;
  readonly subject: string;
  readonly contentType: string;
  readonly sessionId: string | undefined;
  readonly applicationProperties: Readonly<Record<string, string>>;
}

const PLAIN_FIELDS = new Set([
  "body",
  "messageId",
  "subject",
  "contentType",
  "sessionId",
  "applicationProperties",
]);

/**
 * Gives the very bytes that the SDK would send, which a test holds it to, or nothing if the message is not plain. The
 * SDK's general encoder takes about half of a sender's time.
 */
export function encodePlain(message: NativeMessage): Buffer | undefined {
  return isPlain(message) ? encode(message) : undefined;
}

/** Looks at everything, since instrumentation may have added to the message. */
function isPlain(message: NativeMessage): message is NativeMessage & PlainMessage {
  const fields = message as unknown as Record<string, unknown>;
  for (const name in fields) if (!PLAIN_FIELDS.has(name) && fields[name] !== undefined) return false;
  const { body, messageId, subject, contentType, sessionId = "", applicationProperties } = fields;
  return (
    Buffer.isBuffer(body) &&
    applicationProperties !== undefined &&
    [messageId, subject, contentType, sessionId].every(isText) &&
    Object.values(applicationProperties as object).every(isText)
  );
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function encode(message: PlainMessage): Buffer {
  const { body, messageId, subject, contentType, sessionId } = message;
  const properties = Object.entries(message.applicationProperties);
  let characters = messageId.length + subject.length + contentType.length + (sessionId?.length ?? 0);
  for (const [name, value] of properties) characters += name.length + value.length;
  // In UTF-8, a UTF-16 code unit takes three bytes at most.
  const bytes = Buffer.allocUnsafe(
    FRAMING + PROPERTY_FRAMING * properties.length + 3 * characters + body.length,
  );
  let start = UP_TO_PROPERTIES.copy(bytes);
  let at = writeText(bytes, start + COMPOUND, STRING, messageId);
  bytes[at++] = bytes[at++] = NULL;
  at = writeText(bytes, at, STRING, subject);
  bytes[at++] = bytes[at++] = NULL;
  at = writeText(bytes, at, SYMBOL, contentType);
  if (sessionId !== undefined) {
    bytes[at++] = bytes[at++] = bytes[at++] = NULL;
    at = writeText(bytes, at, STRING, sessionId);
  }
  closeCompound(bytes, start, at, sessionId === undefined ? PROPERTY_COUNT : KEYED_PROPERTY_COUNT);

  start = at + APPLICATION_PROPERTIES.copy(bytes, at);
  at = start + COMPOUND;
  for (const [name, value] of properties) {
    at = writeText(bytes, writeText(bytes, at, STRING, name), STRING, value);
  }
  closeCompound(bytes, start, at, 2 * properties.length);

  at = writeLength(bytes, at + DATA.copy(bytes, at), BINARY, body.length);
  // Unlike `copy`, this throws if the body does not fit.
  bytes.set(body, at);
  return bytes.subarray(0, at + body.length);
}

function writeText(bytes: Buffer, at: number, code: number, text: string): number {
  if (text.length <= LONGEST_NARROW && writeAscii(bytes, at + 2, text)) {
    bytes[at] = code;
    bytes[at + 1] = text.length;
    return at + 2 + text.length;
  }
  const encoding = code === SYMBOL ? "ascii" : "utf8";
  const start = writeLength(bytes, at, code, Buffer.byteLength(text, encoding));
  return start + bytes.write(text, start, encoding);
}

/** Says whether the text was ASCII. For ids and names, a loop is faster than two calls into Node's native code. */
function writeAscii(bytes: Buffer, at: number, text: string): boolean {
  let bits = 0;
  for (let index = 0; index < text.length; index++) bits |= bytes[at + index] = text.charCodeAt(index);
  return bits <= 0x7f;
}

function writeLength(bytes: Buffer, at: number, code: number, length: number): number {
  const isWide = length > LONGEST_NARROW;
  bytes[at] = isWide ? code | WIDE : code;
  return bytes.writeUIntBE(length, at + 1, isWide ? 4 : 1);
}

function closeCompound(bytes: Buffer, start: number, end: number, count: number): void {
  bytes.writeUInt32BE(count, bytes.writeUInt32BE(end - start - 4, start));
}
