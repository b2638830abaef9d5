import type { Options } from "amqplib";
import { SHORT_STRING } from "../limits.js";

const FRAME = { method: 1, header: 2, body: 3, end: 0xce };
const BASIC_CLASS = 60;
const PUBLISH_METHOD = 40;
const PROPERTY = {
  contentType: 0x8000,
  headers: 0x2000,
  deliveryMode: 0x1000,
  correlationId: 0x400,
  replyTo: 0x200,
  messageId: 0x80,
  type: 0x20,
};
const FIELD = { text: 0x53, int8: 0x62, int16: 0x73, int32: 0x49 };

/** Everything that comes before a body. Writing past its end does nothing. */
const head = new Uint8Array(2_048);
let length = 0;
let isPlain = true;

/**
 * Gives the very bytes that amqplib would, or nothing if the message is not plain. A plain one fits in a frame,
 * and has only the properties that a bus sets, ASCII text, and headers that are text or 32-bit integers.
 */
export function encodePlain(
  channel: number,
  frameMax: number,
  exchange: string,
  routingKey: string,
  body: Buffer,
  options: Options.Publish,
): Buffer | undefined {
  const { persistent, contentType, correlationId, replyTo, messageId, type } = options;
  if (body.length === 0 || persistent === undefined || hasOtherProperties(options)) return undefined;
  length = 0;
  isPlain = true;

  let start = openFrame(FRAME.method, channel);
  int16(BASIC_CLASS);
  int16(PUBLISH_METHOD);
  int16(0);
  shortText(exchange);
  shortText(routingKey);
  int8(options.mandatory ? 1 : 0);
  closeFrame(start);

  start = openFrame(FRAME.header, channel);
  int16(BASIC_CLASS);
  int16(0);
  int32(0);
  int32(body.length);
  int16(
    (contentType === undefined ? 0 : PROPERTY.contentType) |
      PROPERTY.headers |
      PROPERTY.deliveryMode |
      (correlationId === undefined ? 0 : PROPERTY.correlationId) |
      (replyTo === undefined ? 0 : PROPERTY.replyTo) |
      (messageId === undefined ? 0 : PROPERTY.messageId) |
      (type === undefined ? 0 : PROPERTY.type),
  );
  if (contentType !== undefined) shortText(contentType);
  table(options.headers ?? {});
  int8(persistent ? 2 : 1);
  if (correlationId !== undefined) shortText(correlationId);
  if (replyTo !== undefined) shortText(replyTo);
  if (messageId !== undefined) shortText(messageId);
  if (type !== undefined) shortText(type);
  closeFrame(start);

  start = openFrame(FRAME.body, channel);
  setSize(start, body.length);
  const size = length + body.length + 1;
  if (!isPlain || length > head.length || size > frameMax) return undefined;
  const frames = Buffer.allocUnsafe(size);
  frames.set(head.subarray(0, length));
  frames.set(body, length);
  frames[size - 1] = FRAME.end;
  return frames;
}

function hasOtherProperties(options: Options.Publish): boolean {
  const { contentEncoding, priority, expiration, timestamp, userId, appId, CC, BCC } = options;
  return (
    (contentEncoding ?? priority ?? expiration ?? timestamp ?? userId ?? appId ?? CC ?? BCC) !== undefined
  );
}

function table(headers: Readonly<Record<string, unknown>>): void {
  int32(0);
  const start = length;
  for (const name in headers) {
    const value = headers[name];
    if (value === undefined) continue;
    shortText(name);
    if (typeof value === "string") longTextField(value);
    else if (typeof value === "number" && value === (value | 0)) integerField(value);
    else isPlain = false;
  }
  setSize(start, length - start);
}

function longTextField(value: string): void {
  int8(FIELD.text);
  int32(value.length);
  ascii(value);
}

function integerField(value: number): void {
  if (value >= -0x80 && value < 0x80) {
    int8(FIELD.int8);
    int8(value);
  } else if (value >= -0x8000 && value < 0x8000) {
    int8(FIELD.int16);
    int16(value);
  } else {
    int8(FIELD.int32);
    int32(value);
  }
}

/** Gives where its payload starts. */
function openFrame(kind: number, channel: number): number {
  int8(kind);
  int16(channel);
  int32(0);
  return length;
}

function closeFrame(start: number): void {
  setSize(start, length - start);
  int8(FRAME.end);
}

/** Fills in the four bytes before `start`. */
function setSize(start: number, size: number): void {
  const end = length;
  length = start - 4;
  int32(size);
  length = end;
}

function shortText(value: unknown): void {
  if (typeof value === "string" && value.length <= SHORT_STRING) {
    int8(value.length);
    ascii(value);
  } else {
    isPlain = false;
  }
}

/** For text this short, a loop is faster than a call into Node's native code. */
function ascii(text: string): void {
  const start = length;
  length += text.length;
  if (length > head.length) return;
  let bits = 0;
  for (let index = 0; index < text.length; index++) bits |= head[start + index] = text.charCodeAt(index);
  if (bits > 0x7f) isPlain = false;
}

function int8(value: number): void {
  head[length++] = value;
}

function int16(value: number): void {
  int8(value >> 8);
  int8(value);
}

function int32(value: number): void {
  int16(value >> 16);
  int16(value);
}
