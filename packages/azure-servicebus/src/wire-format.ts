import type { OutgoingMessage, RawMessage } from "@ackord/core/adapter";
import type { ServiceBusMessage, ServiceBusReceivedMessage } from "@azure/service-bus";
import { isIdOfCopy, messageIdOf, wasMadeFrom, withoutTags } from "./message-id.js";
import { parseReplyAddress, replyAddressOf, requestIdOf } from "./replies/reply-address.js";

/** Marks a message that has a send id. */
const FORMAT = "ackord-format";
/** The send id, when it is not the `messageId`. */
const SEND_ID = "ackord-send-id";
/**
 * Core's header for the identity of the message that a copy was made from. It repeats {@link SEND_ID}, since version 0.2
 * takes the whole `messageId` for the send id, but makes the idempotency key and the inbox row from this header.
 */
const ORIGIN = "ackord-origin";
/** The caller's id, when it is not the `messageId`. */
const ID = "ackord-id";

/** The session of copies that have no key, in a queue that requires one. */
export const NO_KEY = "ackord-no-key";

/** The broker writes these among a dead letter's application properties. */
export const DEAD_LETTER_PROPERTIES: readonly string[] = ["DeadLetterReason", "DeadLetterErrorDescription"];

/** Without these the SDK parses bodies that look like JSON, and mangles dates and bytes in properties. */
export const AS_SENT = { skipParsingBodyAsJson: true, skipConvertingDate: true } as const;

type AnnotatedMessage = ServiceBusReceivedMessage["_rawAmqpMessage"];

/** What the SDK can send. */
export type NativeMessage = ServiceBusMessage | AnnotatedMessage;

/** Reads a message that was received with {@link AS_SENT}. */
export function toRawMessage(native: ServiceBusReceivedMessage): RawMessage {
  const properties = native.applicationProperties ?? {};
  const headers: Record<string, unknown> = {};
  for (const name in properties) {
    if (name !== FORMAT && name !== ID && name !== SEND_ID && !DEAD_LETTER_PROPERTIES.includes(name))
      headers[name] = properties[name];
  }
  // A copy that version 0.2 made has both properties too, and there the origin is core's.
  if (SEND_ID in properties && properties[SEND_ID] === properties[ORIGIN] && !isIdOfCopy(native.messageId))
    delete headers[ORIGIN];
  const sendId = sendIdOf(native);
  const requestId = textOf(requestIdOf(native));
  const label = properties[ID];
  return {
    body: bytesOf(native),
    id: sendId !== undefined && typeof label === "string" ? label : idOf(native),
    sendId,
    type: native.subject,
    contentType: native.contentType,
    contentEncoding: native._rawAmqpMessage.properties?.contentEncoding,
    routingKey: undefined,
    key: native.sessionId === NO_KEY ? undefined : (native.sessionId ?? undefined),
    replyTo: replyAddressOf(native),
    requestId: requestId && !native.replyTo ? withoutTags(requestId) : requestId,
    headers,
    native,
  };
}

function sendIdOf({
  messageId,
  subject,
  applicationProperties = {},
}: ServiceBusReceivedMessage): string | undefined {
  if (!(FORMAT in applicationProperties) || typeof messageId !== "string") return undefined;
  const stated = applicationProperties[SEND_ID];
  return typeof stated === "string" && wasMadeFrom(messageId, subject, stated) ? stated : messageId;
}

/** A copy may also hold a foreign producer's values of other types. */
function applicationPropertiesOf(
  { id, sendId, headers }: OutgoingMessage,
  messageId: string,
): Record<string, string> {
  const properties: Record<string, string> = Object.assign({}, headers, { [FORMAT]: "1" }) as {};
  if (id !== messageId) properties[ID] = id;
  if (sendId !== messageId) {
    properties[SEND_ID] = sendId;
    properties[ORIGIN] ??= sendId;
  }
  return properties;
}

/** `now` dates a delayed message. */
export function toNativeMessage(message: OutgoingMessage, now: number): NativeMessage {
  const { type, contentType, body, delay, original, key } = message;
  const messageId = messageIdOf(message);
  const applicationProperties = applicationPropertiesOf(message, messageId);
  // `now` has dropped its fraction of a millisecond, and the message must not be early.
  const scheduledEnqueueTimeUtc = delay > 0 ? new Date(now + delay + 1) : undefined;
  const messageAnnotations = scheduledEnqueueTimeUtc && {
    "x-opt-scheduled-enqueue-time": scheduledEnqueueTimeUtc,
  };
  // The SDK's plain form has no content encoding.
  if (message.contentEncoding !== undefined) {
    const { sessionId = key, replyToSessionId, ...conversation } = conversationOf(message) ?? {};
    const labels = { messageId, subject: type, contentType, contentEncoding: message.contentEncoding };
    const properties = { ...conversation, ...labels, groupId: sessionId, replyToGroupId: replyToSessionId };
    return { body, bodyType: "data", properties, applicationProperties, messageAnnotations };
  }
  if (original === undefined) {
    return {
      body,
      messageId,
      subject: type,
      contentType,
      applicationProperties,
      scheduledEnqueueTimeUtc,
      sessionId: key,
      ...conversationOf(message),
    };
  }
  // A message that has waited in a store has no native form.
  const native = original.native as ServiceBusReceivedMessage | undefined;
  const kept = keptProperties(original);
  const bodyType = body === original.body ? (native?._rawAmqpMessage.bodyType ?? "data") : "data";
  return {
    body: bodyType === "data" ? body : native?.body,
    bodyType,
    properties: { ...kept, groupId: key ?? kept.groupId, messageId, subject: type, contentType },
    applicationProperties,
    messageAnnotations,
  };
}

/** What ties a request and its reply together, as other clients do it. */
function conversationOf({
  isReply,
  destination,
  replyTo,
  requestId,
}: OutgoingMessage): Partial<ServiceBusMessage> | undefined {
  if (isReply) {
    const { session, correlationId = requestId } = parseReplyAddress(destination);
    return { sessionId: session, correlationId };
  }
  if (replyTo === undefined) return requestId === undefined ? undefined : { correlationId: requestId };
  const { queue, session } = parseReplyAddress(replyTo);
  return { replyTo: queue, replyToSessionId: session, correlationId: requestId };
}

/** What a copy keeps natively. The time to live, schedule, partition key and broker's annotations stay behind. */
export function keptProperties(original: RawMessage): NonNullable<AnnotatedMessage["properties"]> {
  const { correlationId, groupId, replyTo, replyToGroupId, to } =
    (original.native as ServiceBusReceivedMessage | undefined)?._rawAmqpMessage.properties ?? {};
  // rhea writes bytes in an id as a UUID, which would cut or pad them to 16.
  const isCut = Buffer.isBuffer(correlationId) && correlationId.length !== 16;
  return {
    correlationId: isCut ? correlationId.toString("hex") : correlationId,
    contentEncoding: original.contentEncoding,
    groupId,
    replyTo,
    replyToGroupId,
    to,
  };
}

/** Codecs read bytes, so an AMQP value or sequence is given as its text, or else as JSON. */
function bytesOf({ body, _rawAmqpMessage: { bodyType } }: ServiceBusReceivedMessage): Buffer {
  if (Buffer.isBuffer(body)) return body;
  if (body === undefined || body === null) return Buffer.alloc(0);
  // The SDK also takes a map with the key `typecode` for data, whatever it holds.
  if (bodyType === "data" && Array.isArray(body) && body.every((part) => Buffer.isBuffer(part)))
    return Buffer.concat(body);
  return Buffer.from(typeof body === "string" ? body : JSON.stringify(body));
}

export function idOf({ messageId }: ServiceBusReceivedMessage): string | undefined {
  return textOf(messageId);
}

/** AMQP also allows an id to be a number or bytes. */
function textOf(id: ServiceBusReceivedMessage["messageId"]): string | undefined {
  return Buffer.isBuffer(id) ? id.toString("hex") : id?.toString();
}
