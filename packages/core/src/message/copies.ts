import { randomUUID } from "node:crypto";
import type { OutgoingMessage, RawMessage } from "../seam/messages.js";
import { writeCauses } from "./causes.js";
import { cut, shorten, shortenStack } from "../base/cut.js";
import { derivedId, identifier } from "./identifier.js";
import { keyOfMessage } from "./keys.js";
import { HEADER, textHeader } from "./wire-headers.js";

/** A message to be copied, and how it is known. */
export interface CopySource {
  readonly endpoint: string;
  readonly message: RawMessage;
  /** The headers as they came, if a format has added to the message's. */
  readonly wireHeaders?: RawMessage["headers"] | undefined;
  readonly id: string;
  /** The endpoint, type and identity, the same each time that this message comes. Missing if it has no identity. */
  readonly trackingKey: string | undefined;
  /** The value for {@link HEADER.origin}. */
  readonly origin: string;
  /** Given if the endpoint knows it, which it may from the payload alone. */
  readonly key?: string | undefined;
  /** Set by an incoming stage, once it has revealed a payload that must not leave the process as clear text. */
  readonly secrecy?: Secrecy | undefined;
}

/** Hides what may quote a message's payload. Whatever stores or sends an error's text must go through this. */
export interface Secrecy {
  /** Gives an error of the same name, whose text is safe to store. */
  error(error: Error): Error;
  /** For a message that passes the outgoing stages by. */
  message(message: OutgoingMessage): OutgoingMessage;
}

/** Why a message is being parked. */
export interface ParkingCause {
  readonly error: Error;
  readonly attempts: number;
  readonly type: string | undefined;
  readonly at: Date;
  /** What features add to the copy. */
  readonly headers?: Readonly<Record<string, string>>;
}

type CopyKind = "retry" | "park" | "replay";

/** These describe one stay in one queue. Any other `ackord-` header is carried over, known to us or not. */
const LEFT_BEHIND: ReadonlySet<string> = new Set([
  HEADER.attempts,
  HEADER.deferrals,
  HEADER.deferred,
  HEADER.turns,
  HEADER.errorName,
  HEADER.errorMessage,
  HEADER.errorStack,
  HEADER.errorCauses,
  HEADER.failedAt,
  HEADER.failedAttempts,
  HEADER.failedType,
]);

export function retryCopy(
  source: CopySource,
  attempts: number,
  delay: number,
  deferrals: number = 0,
): OutgoingMessage {
  const deferred = deferrals > 0 && { [HEADER.deferrals]: String(deferrals) };
  return copy(source, "retry", attempts, delay, { [HEADER.attempts]: String(attempts), ...deferred });
}

export function replayCopy(source: CopySource): OutgoingMessage {
  return copy(source, "replay", 0, 0, {});
}

/** The copy with its whole cause, then with less and less of it, for a message that is near the broker's limits. */
export function* parkedCopies(source: CopySource, cause: ParkingCause): Generator<OutgoingMessage> {
  const { attempts, type, at } = cause;
  const error = storableError(source, cause.error);
  const brief: Record<string, string> = {
    ...cause.headers,
    [HEADER.failedAt]: at.toISOString(),
    [HEADER.failedAttempts]: String(attempts),
    [HEADER.errorName]: cut(error.name, 100),
    [HEADER.errorMessage]: shorten(String(error.message), 200),
  };
  if (type !== undefined && type !== source.message.type) brief[HEADER.failedType] = cut(type, 255);
  const withCauses = (maxBytes: number): Record<string, string> => {
    const causes = writeCauses(error, maxBytes);
    return causes === undefined ? brief : { ...brief, [HEADER.errorCauses]: causes };
  };
  yield copy(source, "park", attempts, 0, {
    ...withCauses(6_000),
    [HEADER.errorMessage]: shorten(String(error.message), 2_000),
    [HEADER.errorStack]: shortenStack(String(error.stack ?? ""), String(error.message), 6_000),
  });
  for (const headers of new Set([withCauses(600), brief])) yield copy(source, "park", attempts, 0, headers);
}

/** The error of a message, as it may be kept outside the process. */
export function storableError({ secrecy }: CopySource, error: Error): Error {
  return secrecy?.error(error) ?? error;
}

/** The last copy to try, on a broker that might discard a dead letter. */
export function bareParkedCopy(source: CopySource): OutgoingMessage {
  return copy(source, "park", 0, 0, {});
}

/**
 * Differs from the source's, so the copy is a new message to the tracker and to the broker's duplicate detection.
 * But the same copy made twice, as after a lost confirm or a replay that was cut short, is one message to both.
 */
function sendIdOfCopy({ trackingKey, message }: CopySource, kind: CopyKind, attempts: number): string {
  return trackingKey === undefined ? randomUUID() : derivedId([trackingKey, kind, attempts], message.body);
}

function copy(
  source: CopySource,
  kind: CopyKind,
  attempts: number,
  delay: number,
  added: Readonly<Record<string, string>>,
): OutgoingMessage {
  const { endpoint, message, id, origin } = source;
  const headers = Object.fromEntries(
    Object.entries(source.wireHeaders ?? message.headers).filter(([name]) => !LEFT_BEHIND.has(name)),
  );
  headers[HEADER.origin] = origin;
  // Whoever replays a message wants it handled, however long it was parked.
  if (kind !== "retry") delete headers[HEADER.expiresAt];
  const routingKey = textHeader(message, HEADER.routingKey) ?? message.routingKey;
  if (routingKey !== undefined) headers[HEADER.routingKey] = routingKey;
  // A foreign producer's key may be one that a broker would refuse, and the copy with it.
  const known = source.key ?? keyOfMessage(message);
  const key = known && identifier.safeParse(known).data;
  if (key !== undefined) headers[HEADER.key] = key;
  return {
    route: kind === "park" ? "park" : "send",
    destination: endpoint,
    id: message.id ?? id,
    sendId: sendIdOfCopy(source, kind, attempts),
    type: message.type,
    contentType: message.contentType,
    body: message.body,
    headers: Object.assign(headers, added),
    delay,
    mandatory: true,
    original: message,
    key,
  };
}
