import { inspect } from "node:util";
import { z } from "zod";
import { isJson, mediaType } from "../../message/content-type.js";
import { asText } from "../../message/wire-headers.js";
import { toError } from "../../base/errors.js";
import { parseOptions } from "../../base/options.js";
import { envelopeOf, isObject, possibleEnvelope, withJsonMember } from "./foreign-values.js";
import type { Format, RemoteError, WritableFormat } from "../../message/format.js";
import { type FormatOptions, typeNames } from "./type-names.js";

/** What Nest's `@EventPattern` and `@MessagePattern` take. */
export type NestPattern = string | number | Readonly<Record<string, unknown>>;

/** Nest sets no content type and reads none. This tells Ackord's own endpoints a packet from a bare payload. */
const PACKET = "application/vnd.nestjs+json";
/** Well within what every broker takes. */
const MAX_RPC_ERROR_BYTES = 128 * 1024;
const PACKET_FIELDS = new Set(["pattern", "data", "id"]);

/** Reads what a NestJS `ClientProxy` sends over RabbitMQ. An object pattern is named as JSON, as `'{"cmd":"sum"}'`. */
export function nestTransport(options: FormatOptions = {}): Format {
  const typeFor = typeNames("nestTransport", options, routeOf);
  return {
    name: "NestJS",
    read(message, reading) {
      const isAnnounced = mediaType(message.contentType) === PACKET;
      const packet = isAnnounced ? envelopeOf(reading) : possibleEnvelope(message, reading);
      if (!packet || !("pattern" in packet)) return undefined;
      if (!Object.keys(packet).every((field) => PACKET_FIELDS.has(field))) return undefined;
      const { pattern, data, id } = packet;
      const type = typeFor([typeof pattern === "string" ? pattern : JSON.stringify(pattern)], reading);
      // Only a request has an id.
      const identity = typeof id === "string" ? id : undefined;
      return { type, id: identity, identity, body: { json: data } };
    },
    writeReply(reply) {
      const end = { isDisposed: true };
      if ("body" in reply && reply.body.length > 0)
        return { body: withJsonMember(end, "response", reply.body), contentType: PACKET };
      const err =
        "error" in reply ? (rpcErrorOf(reply.thrown) ?? { status: "error", ...reply.error }) : undefined;
      return { body: Buffer.from(JSON.stringify({ ...end, err })), contentType: PACKET };
    },
  };
}

/** What Nest sends for an `RpcException`. One that no reply could carry is left to go as any other error does. */
function rpcErrorOf(thrown: (Error & { getError?(): unknown }) | undefined): unknown {
  try {
    if (typeof thrown?.getError !== "function") return undefined;
    const held = thrown.getError();
    // An error's fields may hold the request that failed, with its credentials.
    if (toError(held) === held) return { status: "error", message: "Internal server error" };
    const json = JSON.stringify(
      typeof held === "object" && held !== null ? held : { status: "error", message: held },
    );
    return Buffer.byteLength(json) <= MAX_RPC_ERROR_BYTES ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

/** Nest takes two object patterns for one, whatever the order of their keys. */
function routeOf(pattern: string): string {
  if (!pattern.startsWith("{")) return pattern;
  try {
    return JSON.stringify(JSON.parse(pattern), (_, value: unknown) =>
      isObject(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value,
    );
  } catch {
    return pattern;
  }
}

const nestPattern = z.union([z.string().min(1), z.number(), z.record(z.string(), z.json())]).optional();

/**
 * Sends a type as a NestJS `ClientProxy` would. Give it to `defineMessage` as the `format`.
 *
 * @param pattern - By default it is the type's own name.
 */
export function asNestMessage(pattern?: NestPattern): WritableFormat {
  const checked = parseOptions("pattern for asNestMessage", nestPattern, pattern);
  return {
    ...nestTransport(),
    write({ type, sendId, isRequest, body, contentType, headers }) {
      if (!isJson(contentType)) throw new TypeError("a NestJS message needs a JSON codec");
      const packet = { pattern: checked ?? type, id: isRequest ? sendId : undefined };
      return { body: withJsonMember(packet, "data", body), contentType: PACKET, headers };
    },
    readReply(_, reading) {
      const packet = reading.json();
      if (!isObject(packet) || !["response", "err", "isDisposed"].some((field) => field in packet))
        return undefined;
      return packet["err"] ? { error: remoteErrorOf(packet["err"]) } : { body: { json: packet["response"] } };
    },
  };
}

/** An `RpcException` may hold a string or any object. */
function remoteErrorOf(err: unknown): RemoteError {
  const { name, message } = isObject(err) ? err : { name: undefined, message: err };
  return {
    name: asText(name) ?? "RpcException",
    message: asText(message) ?? inspect(err, { breakLength: Infinity }),
  };
}
