import { createHash } from "node:crypto";
import { isMarkedFor } from "@ackord/core/internal";
import type { OutgoingMessage } from "@ackord/core/adapter";

const MAX_ID = 128;
const TAG_LENGTH = 16;
const CALL_TAG_LENGTH = 8;
/** Room for a separator and both tags. */
const MAX_STEM = MAX_ID - 1 - TAG_LENGTH - CALL_TAG_LENGTH;
const REQUEST_TAGS = new RegExp(`~[\\w-]{${TAG_LENGTH + CALL_TAG_LENGTH}}$`);

/**
 * Service Bus's duplicate detection compares only `messageId`, while Ackord knows a message by its type and send id.
 * So a send id that the caller chose gets a tag of its type, and a request that may be a repeat gets a tag of its call
 * too, since the repeat must arrive to be answered. A resend has the same tags, and is dropped.
 */
export function messageIdOf(message: OutgoingMessage): string {
  if (keepsSendId(message)) return message.sendId;
  const { type, sendId, requestId, replyTo, headers, crossings } = message;
  const stem = requestId ?? sendId;
  // A request's headers have its deadline, which tells one call from the next. A bridge's count its crossings.
  const call =
    requestId === undefined && crossings === undefined
      ? ""
      : hash([replyTo, headers]).slice(0, CALL_TAG_LENGTH);
  return `${stem.length <= MAX_STEM ? stem : ""}~${tagOf(type, sendId)}${call}`;
}

/** Whether the send id can be the `messageId` as it is. Core makes a new one for each copy and each reply. */
export function keepsSendId({
  type = "",
  sendId,
  requestId = sendId,
  original,
  isReply,
  crossings = 0,
}: OutgoingMessage): boolean {
  if (crossings > 1 && !isReply) return false;
  return original !== undefined || isReply === true || (requestId === sendId && isMarkedFor(type, sendId));
}

/** False once a program has given the message an id of its own, and left the send id's property behind. */
export function wasMadeFrom(messageId: string, type: string | undefined, sendId: string): boolean {
  return messageId.includes(`~${tagOf(type, sendId)}`);
}

/** Core gives a retry, parked or replayed copy a UUID of version 8. */
export function isIdOfCopy(messageId: unknown): boolean {
  return typeof messageId === "string" && /^[\da-f]{8}-[\da-f]{4}-8[\da-f-]{21}$/.test(messageId);
}

/** The request id in a reply that repeats its request's `messageId`, as Microsoft's samples do. */
export function withoutTags(correlationId: string): string {
  return correlationId.replace(REQUEST_TAGS, "");
}

function tagOf(type: string | undefined, sendId: string): string {
  return hash([type, sendId]).slice(0, TAG_LENGTH);
}

function hash(parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url");
}
