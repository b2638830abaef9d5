import type { OutgoingMessage } from "@ackord/core/adapter";
import { keepsSendId } from "../message-id.js";
import { DEAD_LETTER_PROPERTIES, keptProperties } from "../wire-format.js";

const MAX_PROPERTY = 32 * 1024;
const MAX_PROPERTIES = 64 * 1024;
/** More than AMQP's sections, the format marker, a schedule and the SDK's trace id take together. */
const OVERHEAD = 256;
/** The type codes and lengths of a property's name and value. */
const PROPERTY_OVERHEAD = 10;
/** The tags of a `messageId`, and the names of the three properties that then hold the ids. */
const TAGGED_OVERHEAD = 96;

/** At least the encoded size of everything but the body. */
export function propertiesSize(message: OutgoingMessage): number {
  const { id, sendId, type, contentType, headers, original, key, replyTo, requestId } = message;
  let size =
    OVERHEAD + sizeOf(sendId) + sizeOf(type) + sizeOf(contentType) + (id === sendId ? 0 : sizeOf(id));
  size +=
    sizeOf(key) + sizeOf(replyTo) + sizeOf(requestId) + (message.isReply ? sizeOf(message.destination) : 0);
  size += sizeOf(message.contentEncoding);
  if (!keepsSendId(message)) size += TAGGED_OVERHEAD + 3 * sizeOf(sendId) + sizeOf(requestId);
  for (const name in headers) size += PROPERTY_OVERHEAD + sizeOf(name) + sizeOf(headers[name]);
  // On the test bus, which checks by these limits too, a message has no native form.
  if (!original?.native) return size;
  for (const value of Object.values(keptProperties(original))) size += sizeOf(value);
  return size;
}

/** Says why Service Bus could never take this message. Core's limit on a caller's headers is lower; a copy's have none. */
export function checkLimits(message: OutgoingMessage, maxMessageSize: number): string | undefined {
  const { headers, body } = message;
  const properties = propertiesSize(message);
  for (const name in headers) {
    if (DEAD_LETTER_PROPERTIES.includes(name)) return `the header "${name}" is reserved by Service Bus`;
    if (properties > MAX_PROPERTY && sizeOf(name) + sizeOf(headers[name]) > MAX_PROPERTY) {
      return `the header "${name.slice(0, 100)}" is too large: Service Bus allows ${MAX_PROPERTY} bytes`;
    }
  }
  if (properties > MAX_PROPERTIES) {
    return `the headers are too large: they take ${properties} bytes, and Service Bus allows ${MAX_PROPERTIES}`;
  }
  const size = body.length + properties;
  if (size <= maxMessageSize) return undefined;
  return `the body is too large: with its headers it takes ${size} bytes, and maxMessageSize is ${maxMessageSize}`;
}

function sizeOf(value: unknown): number {
  if (typeof value === "string" || Buffer.isBuffer(value)) return Buffer.byteLength(value);
  if (value === undefined) return 0;
  return typeof value === "object" ? Buffer.byteLength(JSON.stringify(value)) : 8;
}
