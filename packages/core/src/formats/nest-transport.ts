import { z } from "zod";
import { parseOptions } from "../options.js";
import { envelopeOf, isJson, isObject, mediaType, possibleEnvelope, withJsonData } from "./foreign-values.js";
import type { Format, WritableFormat } from "./format.js";
import { type FormatOptions, typeNames } from "./type-names.js";

/** What Nest's `@EventPattern` and `@MessagePattern` take. */
export type NestPattern = string | number | Readonly<Record<string, unknown>>;

/** Nest sets no content type and reads none. This tells Ackord's own endpoints a packet from a bare payload. */
const PACKET = "application/vnd.nestjs+json";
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
  };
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
    write({ type, body, contentType, headers }) {
      if (!isJson(contentType)) throw new TypeError("a NestJS message needs a JSON codec");
      return { body: withJsonData({ pattern: checked ?? type }, body), contentType: PACKET, headers };
    },
  };
}
