import { randomUUID } from "node:crypto";
import type { MessageType, WritableFormat, WrittenMessage } from "@ackord/core";
import { sentNameOf } from "@ackord/core/internal";
import { keyTemplate } from "./key-template.js";

type Fields = Readonly<Record<string, unknown>>;

/** Stands for the payload in a sample. */
const PAYLOAD = "ackord-payload";

/** A message object. The envelope of a type that has a format is described from two samples of it. */
export function describeMessage(type: MessageType, payload: object): object {
  const plain = {
    name: sentNameOf(type),
    contentType: type.codec.contentType,
    payload,
    "x-version": type.version ?? 1,
    "x-upcasts": Object.keys(type.upcast ?? {}).map(Number),
    "x-key": type.key ? keyTemplate(type.key) : null,
    "x-topic": type.topic ?? sentNameOf(type),
    "x-encrypted": type.encrypted ?? false,
    ...(type.formerly && { "x-formerly": type.formerly }),
  };
  if (!type.format) return plain;
  const [one, other] = [sample(type, type.format, 0), sample(type, type.format, 1)];
  const headers = objectSchema(one.headers, other.headers, payload);
  const isBare = one.body.toString() === JSON.stringify(PAYLOAD);
  const fields = ({ body }: WrittenMessage): Fields => JSON.parse(body.toString()) as Fields;
  const envelope =
    /json/.test(one.contentType) && !isBare ? objectSchema(fields(one), fields(other), payload) : {};
  return {
    ...plain,
    contentType: one.contentType,
    headers,
    payload: isBare ? payload : envelope,
    "x-format": type.format.name,
  };
}

function sample(type: MessageType, format: WritableFormat, time: number): WrittenMessage {
  const body = Buffer.from(JSON.stringify(PAYLOAD));
  return format.write({
    type: sentNameOf(type),
    sendId: randomUUID(),
    correlationId: undefined,
    key: undefined,
    isRequest: "reply" in type,
    time: new Date(time),
    body,
    contentType: type.codec.contentType,
    headers: {},
  });
}

/** What is the same in both samples is a constant. */
function objectSchema(one: Fields, other: Fields, payload: object): object {
  const bytes = JSON.stringify(PAYLOAD);
  const describe = (name: string, value: unknown): object => {
    if (value === PAYLOAD || value === bytes) return payload;
    if (value === btoa(bytes)) return { type: "string", contentEncoding: "base64" };
    return JSON.stringify(value) === JSON.stringify(other[name]) ? { const: value } : { type: typeof value };
  };
  const properties = Object.entries(one).map(([name, value]) => [name, describe(name, value)] as const);
  return { type: "object", properties: Object.fromEntries(properties), required: Object.keys(one) };
}
