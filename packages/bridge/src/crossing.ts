import { randomUUID } from "node:crypto";
import type { Delivery, OutgoingMessage, RawMessage } from "@ackord/core/adapter";
import {
  countHeader,
  type DefinedEndpoint,
  derivedId,
  HEADER,
  identifier,
  type Incoming,
  keyOfMessage,
  openEnvelope,
  readsFormats,
  recognize,
  type Reporter,
  stringifyJson,
  textHeader,
} from "@ackord/core/internal";

/** A message on its way to the other broker. */
export type Crossing = { -readonly [Name in keyof OutgoingMessage]: OutgoingMessage[Name] } & {
  headers: Record<string, unknown>;
  /** The type that a foreign envelope names. It goes on the message if the envelope goes to the body store. */
  typeInBody?: string | undefined;
  /** Whether this bridge has put its body in the body store. */
  isStored?: boolean;
};

/** What is needed to turn a message of one broker into a message for the other. */
export interface Passage {
  readonly endpoint: DefinedEndpoint;
  readonly reporter: Reporter;
  /** Whether both brokers are of one kind, and so take the same values in headers. */
  readonly isAlike: boolean;
}

/** A message, with the broker's identity for it. */
export type Arrival = Pick<Delivery, "message" | "identity">;

/** The message as its endpoint would know it on the broker that it is leaving. A format reads only its envelope. */
export function asEndpointSees(passage: Passage, arrival: Arrival): Incoming {
  const { endpoint } = passage;
  return recognize(passage, arrival as Delivery, (message) =>
    readsFormats(endpoint) ? openEnvelope(endpoint, message) : undefined,
  );
}

/** A send to the one endpoint. It has no reply address, since that would mean nothing on the other broker. */
export function toCrossing(passage: Passage, arrival: Arrival): Crossing {
  const { message } = arrival;
  const crossing = copyOf(message, passage.endpoint.name, passage.isAlike);
  const key = keyOfMessage(message);
  if (key !== undefined) {
    crossing.headers[HEADER.key] = key;
    // A foreign message's key may be one that the other broker would refuse. The header then carries it alone.
    crossing.key = identifier.safeParse(key).data;
  }
  if (message.sendId === undefined)
    keepIdentity(crossing, asEndpointSees(passage, arrival), passage.endpoint.routes.has(message.type ?? ""));
  return crossing;
}

/** What every message keeps: its bytes, labels and headers, in which are its version, attempts and deadline. */
export function copyOf(message: RawMessage, destination: string, isAlike: boolean): Crossing {
  const sendId = message.sendId ?? randomUUID();
  const crossings = countHeader(message, HEADER.crossings) + 1;
  // V8 is slow to add members to an object that began as a spread.
  const headers: Record<string, unknown> = { [HEADER.crossings]: "", ...message.headers };
  if (!isAlike) for (const name in headers) headers[name] = portable(headers[name]);
  headers[HEADER.crossings] = String(crossings);
  return {
    route: "send",
    destination,
    id: message.id ?? sendId,
    sendId,
    type: message.type,
    contentType: message.contentType,
    contentEncoding: message.contentEncoding,
    body: message.body,
    headers,
    delay: 0,
    mandatory: true,
    original: undefined,
    key: undefined,
    replyTo: undefined,
    requestId: message.requestId,
    crossings,
  };
}

/** The other broker has none of the native properties that a foreign message's type and identity may come from. */
function keepIdentity(crossing: Crossing, incoming: Incoming, isHandled: boolean): void {
  const { message, origin, trackingKey, envelope, type } = incoming;
  const isKnown = trackingKey !== undefined;
  const stated = textHeader(message, HEADER.origin);
  if (isKnown && !stated) crossing.sendId = identifier.safeParse(origin).data ?? derivedId([origin]);
  else if (isKnown) crossing.sendId = derivedId([trackingKey]);
  crossing.headers[HEADER.origin] = stated || (isKnown ? origin : "");
  if (message.routingKey !== undefined) crossing.headers[HEADER.routingKey] = message.routingKey;
  crossing.id = message.id ?? incoming.id;
  if (envelope) crossing.typeInBody = type;
  else if (!isHandled) crossing.type = type;
}

/** Tables, lists and dates have no form that every broker takes, so they become text. */
function portable(value: unknown): unknown {
  if (value instanceof Date) return value.toJSON();
  if (typeof value === "object")
    return value === null || Buffer.isBuffer(value) ? value : stringifyJson(value);
  return typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))
    ? String(value)
    : value;
}
