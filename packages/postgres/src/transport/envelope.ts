import type { DeadLetter, OutgoingMessage, RawMessage } from "@ackord/core/adapter";
import { asciiJson } from "@ackord/core/internal";

/** A message without its body. Its fields are those of an outbox row, so a row can go into a queue as it is. */
interface Envelope {
  readonly id?: unknown;
  readonly sendId?: unknown;
  readonly type?: unknown;
  readonly contentType?: unknown;
  readonly contentEncoding?: unknown;
  readonly key?: unknown;
  readonly replyTo?: unknown;
  readonly requestId?: unknown;
  readonly headers?: unknown;
}

/** A row as a fetch gives it. */
export type StoredRow = readonly [
  id: number,
  lane: number,
  deliveries: number,
  envelope: Envelope,
  hexBody: string,
  deadLetter: (Omit<DeadLetter, "at"> & { readonly at: string }) | null,
];

/** One line of ASCII, which any database takes. */
export function envelopeOf(message: OutgoingMessage): string {
  const { id, sendId, type, contentType, headers, original } = message;
  return asciiJson({
    id,
    sendId,
    type,
    contentType,
    contentEncoding: (original ?? message).contentEncoding,
    key: keyOf(message),
    replyTo: message.replyTo ?? original?.replyTo,
    requestId: message.requestId ?? original?.requestId,
    headers: (original || message.crossings) && headers ? withJsonValues(headers) : headers,
  });
}

export function keyOf({ key, original }: OutgoingMessage): string | undefined {
  return key ?? original?.key;
}

/** JSON that PostgreSQL can read whatever the text holds. Equal texts stay equal, as in the outbox's shortcut. */
export function laneKey(value: unknown): string {
  return asciiJson(value).replaceAll("\\u", "\\/");
}

/** Anyone may insert a row, so a field of the wrong type counts as missing. */
export function toRawMessage([id, , , envelope, hexBody]: StoredRow): RawMessage {
  const { headers } = envelope;
  return {
    body: Buffer.from(hexBody, "hex"),
    id: text(envelope.id),
    sendId: text(envelope.sendId),
    type: text(envelope.type),
    contentType: text(envelope.contentType),
    contentEncoding: text(envelope.contentEncoding),
    routingKey: undefined,
    key: text(envelope.key),
    replyTo: text(envelope.replyTo),
    requestId: text(envelope.requestId),
    headers: typeof headers === "object" && headers !== null ? (headers as RawMessage["headers"]) : {},
    native: { id },
  };
}

function text(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** A copy of another broker's message may have headers that JSON has no form for. */
function withJsonValues(headers: Readonly<Record<string, unknown>>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [
      name,
      typeof value === "bigint" || Buffer.isBuffer(value) ? String(value) : value,
    ]),
  );
}
