import type { OutgoingMessage, RawMessage } from "@ackord/core/adapter";
import type { Message, Options } from "amqplib";
import { isShort } from "./limits.js";
import { DEALT_HEADERS, restoreDealt } from "./partitions/dealt-copy.js";
import { AMQP_1_TYPE, readAmqp1Body } from "./receive/amqp-1-body.js";
import { widenIntegers } from "./send/widen-integers.js";
import { DELAY_HEADERS } from "./topology/delay-cascade.js";

const SEND_ID = "ackord-send-id";

/** Ties a return, which has no delivery tag, to its publish. */
export const SEQUENCE_NUMBER = "x-seq-no";

export const DELIVERY_COUNT = "x-delivery-count";

/** From RabbitMQ 4.3, this also counts the deliveries that ended in a nack or a consumer timeout. */
export const ACQUIRED_COUNT = "x-acquired-count";

/** Holds a copy's priority during a delay. A queue expires only its first message, so none may jump ahead. */
const DELAY_PRIORITY = "ackord-delay-priority";

/** When a long delay began, and how long it is. */
export const DELAY_STAMP = "ackord-delay-stamp";

/** The options of one call to amqplib's `publish`. */
export type WrittenProperties = Omit<Options.Publish, "headers"> & {
  readonly headers: Record<string, unknown>;
};

/** Publishing with this `replyTo` closes a channel that does not consume the replies. */
export const DIRECT_REPLY_TO = "amq.rabbitmq.reply-to";

/** Headers that belong to the broker or to this adapter. In a copy they would reroute, drop or miscount it. */
export const RESERVED_HEADERS: ReadonlySet<string> = new Set([
  SEND_ID,
  SEQUENCE_NUMBER,
  DELIVERY_COUNT,
  ACQUIRED_COUNT,
  "CC",
  "BCC",
  "x-death",
  ...["first", "last"].flatMap((which) =>
    ["queue", "reason", "exchange"].map((of) => `x-${which}-death-${of}`),
  ),
  ...DELAY_HEADERS,
  DELAY_PRIORITY,
  DELAY_STAMP,
  ...DEALT_HEADERS,
]);

export function toRawMessage(native: Message): RawMessage {
  restoreDealt(native);
  const {
    messageId,
    type,
    contentType,
    contentEncoding,
    replyTo,
    correlationId,
    headers: all,
  } = native.properties;
  const headers: Record<string, unknown> = {};
  for (const name in all) {
    if (RESERVED_HEADERS.has(name)) continue;
    // Assigning this name would give a producer control of the object's prototype.
    if (name === "__proto__") Object.defineProperty(headers, name, { value: all[name], enumerable: true });
    else headers[name] = all[name];
  }
  const sendId: unknown = all?.[SEND_ID];
  const priority: unknown = all?.[DELAY_PRIORITY];
  if (typeof priority === "number" && priority === (priority & 0xff)) native.properties.priority ??= priority;
  const raw = {
    body: native.content,
    id: messageId,
    sendId: typeof sendId === "string" && sendId !== "" ? sendId : undefined,
    type,
    contentType,
    contentEncoding,
    routingKey: native.fields.routingKey,
    replyTo: replyTo || undefined,
    requestId: correlationId,
    headers,
    native,
  };
  return type === AMQP_1_TYPE ? { ...raw, ...readAmqp1Body(native.content) } : raw;
}

/** The broker's latest dead-lettering of a message. A copy that core made has none. */
export function lastDeath({
  properties,
}: Message): { reason: string; queue: string; at: Date | undefined } | undefined {
  const deaths: unknown = properties.headers?.["x-death"];
  if (!Array.isArray(deaths)) return undefined;
  const { reason, queue, time } = (deaths[0] ?? {}) as {
    reason?: unknown;
    queue?: unknown;
    time?: { value?: unknown };
  };
  if (typeof reason !== "string" || typeof queue !== "string") return undefined;
  return { reason, queue, at: typeof time?.value === "number" ? new Date(time.value * 1000) : undefined };
}

/** Gives objects that nothing else refers to. */
export function toProperties(message: OutgoingMessage): WrittenProperties {
  const { id: messageId, type, contentType, replyTo, requestId: correlationId, original, delay } = message;
  const mandatory = message.mandatory || delay > 0;
  // V8 is slow to add members to an object that began as a spread.
  const headers: Record<string, unknown> =
    (original || message.crossings) && message.headers && !isAllText(message.headers)
      ? widenIntegers(message.headers)
      : { [SEND_ID]: "", ...message.headers };
  headers[SEND_ID] = message.sendId;
  if (!original) {
    const { contentEncoding } = message;
    return {
      mandatory,
      persistent: true,
      messageId,
      type,
      contentType,
      contentEncoding,
      replyTo,
      correlationId,
      headers,
    };
  }

  // Expiration and userId stay behind: the copy would expire, or be refused as another user's.
  const kept: Options.Publish = (original.native as Partial<Message> | undefined)?.properties ?? {};
  if (delay > 0 && kept.priority !== undefined) headers[DELAY_PRIORITY] = kept.priority;
  return {
    mandatory,
    persistent: true,
    messageId: fitting(messageId),
    type: fitting(type),
    contentType: fitting(contentType),
    contentEncoding: fitting(original.contentEncoding),
    correlationId: fitting(kept.correlationId),
    replyTo: kept.replyTo === DIRECT_REPLY_TO ? undefined : fitting(kept.replyTo),
    appId: fitting(kept.appId),
    priority: delay > 0 || message.key !== undefined ? undefined : kept.priority,
    headers,
    timestamp: kept.timestamp,
  };
}

function isAllText(headers: Readonly<Record<string, unknown>>): boolean {
  return Object.values(headers).every((value) => typeof value === "string");
}

/** A foreign property that was not UTF-8 grows when it is decoded, and must not make the copy impossible. */
function fitting(text: string | undefined): string | undefined {
  return text !== undefined && isShort(text) ? text : undefined;
}
