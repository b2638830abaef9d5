import type { OutgoingMessage, RawMessage } from "@ackord/core/adapter";
import type { Message, Options } from "amqplib";
import { isShort } from "./limits.js";
import { DELAY_HEADERS } from "./topology/delay-cascade.js";

export const SEND_ID = "ackord-send-id";

/** Ties a return, which has no delivery tag, to its publish. */
export const SEQUENCE_NUMBER = "x-seq-no";

export const DELIVERY_COUNT = "x-delivery-count";

/** Publishing with this `replyTo` closes a channel that does not consume the replies. */
export const DIRECT_REPLY_TO = "amq.rabbitmq.reply-to";

/** Headers that belong to the broker or to this adapter. In a copy they would reroute, drop or miscount it. */
export const RESERVED_HEADERS: ReadonlySet<string> = new Set([
  SEND_ID,
  SEQUENCE_NUMBER,
  DELIVERY_COUNT,
  "x-acquired-count",
  "CC",
  "BCC",
  "x-death",
  ...["first", "last"].flatMap((which) =>
    ["queue", "reason", "exchange"].map((of) => `x-${which}-death-${of}`),
  ),
  ...DELAY_HEADERS,
]);

export function toRawMessage(native: Message): RawMessage {
  const { messageId, type, contentType, contentEncoding, headers: all } = native.properties;
  const headers: Record<string, unknown> = {};
  for (const name in all) {
    if (RESERVED_HEADERS.has(name)) continue;
    // Assigning this name would give a producer control of the object's prototype.
    if (name === "__proto__") Object.defineProperty(headers, name, { value: all[name], enumerable: true });
    else headers[name] = all[name];
  }
  const sendId: unknown = all?.[SEND_ID];
  return {
    body: native.content,
    id: messageId,
    sendId: typeof sendId === "string" && sendId !== "" ? sendId : undefined,
    type,
    contentType,
    contentEncoding,
    routingKey: native.fields.routingKey,
    headers,
    native,
  };
}

/** Gives everything but the headers. */
export function toProperties(message: OutgoingMessage, mandatory: boolean): Options.Publish {
  const { id: messageId, type, contentType, original } = message;
  if (!original) return { mandatory, persistent: true, messageId, type, contentType, headers: undefined };

  // Expiration and userId stay behind: the copy would expire, or be refused as another user's.
  const kept: Options.Publish = (original.native as Partial<Message> | undefined)?.properties ?? {};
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
    priority: kept.priority,
    timestamp: kept.timestamp,
  };
}

/** A foreign property that was not UTF-8 grows when it is decoded, and must not make the copy impossible. */
function fitting(text: string | undefined): string | undefined {
  return text !== undefined && isShort(text) ? text : undefined;
}
