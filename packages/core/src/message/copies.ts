import { randomUUID } from "node:crypto";
import type { OutgoingMessage, RawMessage } from "../seam/messages.js";
import { HEADER, textHeader } from "./wire-headers.js";

/** A message to be copied, and how it is known. */
export interface CopySource {
  readonly endpoint: string;
  readonly message: RawMessage;
  readonly id: string;
  /** The value for {@link HEADER.origin}. */
  readonly origin: string;
}

/** Why a message is being parked. */
export interface ParkingCause {
  readonly error: Error;
  readonly attempts: number;
  readonly type: string | undefined;
  readonly at: Date;
}

/** These describe one stay in one queue. Any other `ackord-` header is carried over, known to us or not. */
const LEFT_BEHIND: ReadonlySet<string> = new Set([
  HEADER.attempts,
  HEADER.errorName,
  HEADER.errorMessage,
  HEADER.errorStack,
  HEADER.failedAt,
  HEADER.failedAttempts,
  HEADER.failedType,
]);

export function retryCopy(source: CopySource, attempts: number, delay: number): OutgoingMessage {
  return copy(source, "send", delay, { [HEADER.attempts]: String(attempts) });
}

export function replayCopy(source: CopySource): OutgoingMessage {
  return copy(source, "send", 0, {});
}

/** The copy with its whole cause, then with less and less of it, for a message that is near the broker's limits. */
export function* parkedCopies(source: CopySource, cause: ParkingCause): Generator<OutgoingMessage> {
  const { error, attempts, type, at } = cause;
  const brief: Record<string, string> = {
    [HEADER.failedAt]: at.toISOString(),
    [HEADER.failedAttempts]: String(attempts),
    [HEADER.errorName]: cut(error.name, 100),
    [HEADER.errorMessage]: cut(error.message, 200),
  };
  if (type !== undefined && type !== source.message.type) brief[HEADER.failedType] = cut(type, 255);
  yield copy(source, "park", 0, {
    ...brief,
    [HEADER.errorMessage]: cut(error.message, 2_000),
    [HEADER.errorStack]: cut(error.stack ?? "", 6_000),
  });
  yield copy(source, "park", 0, brief);
}

/** The last copy to try, on a broker that might discard a dead letter. */
export function bareParkedCopy(source: CopySource): OutgoingMessage {
  return copy(source, "park", 0, {});
}

/** Cuts to `maxBytes` of UTF-8, never inside a character. */
export function cut(value: unknown, maxBytes: number): string {
  const buffer = Buffer.allocUnsafe(maxBytes);
  return buffer.toString("utf8", 0, buffer.write(String(value)));
}

/** A fresh send id makes the copy a new message to the tracker and to the broker's duplicate detection. */
function copy(
  { endpoint, message, id, origin }: CopySource,
  route: "send" | "park",
  delay: number,
  added: Readonly<Record<string, string>>,
): OutgoingMessage {
  const headers = Object.fromEntries(
    Object.entries(message.headers).filter(([name]) => !LEFT_BEHIND.has(name)),
  );
  headers[HEADER.origin] = origin;
  const routingKey = textHeader(message, HEADER.routingKey) ?? message.routingKey;
  if (routingKey !== undefined) headers[HEADER.routingKey] = routingKey;
  return {
    route,
    destination: endpoint,
    id,
    sendId: randomUUID(),
    type: message.type,
    contentType: message.contentType,
    body: message.body,
    headers: Object.assign(headers, added),
    delay,
    mandatory: true,
    original: message,
  };
}
