import { z } from "zod";
import { charsetOf, isJson, mediaType } from "../../message/content-type.js";
import { asText } from "../../message/wire-headers.js";
import { parseOptions } from "../../base/options.js";
import type { RawMessage } from "../../seam/messages.js";
import { envelopeOf, type JsonObject, possibleEnvelope, withJsonMember } from "./foreign-values.js";
import type {
  Format,
  FormatReading,
  MessageContents,
  MessageDraft,
  WritableFormat,
} from "../../message/format.js";
import { type FormatOptions, typeNames } from "./type-names.js";

/** Options for {@link asCloudEvent}. */
export interface CloudEventOptions {
  /** A URI reference for the service that sends it, such as `"/shop/orders"`. */
  readonly source: string;
  /** The event's `type`, with any characters. By default it is the type's own name. */
  readonly type?: string;
  /** `"binary"` leaves the body as it is, so consumers that know no CloudEvents read it too. Default `"binary"`. */
  readonly mode?: "binary" | "structured";
  /**
   * Starts each attribute's header in binary mode. The default, `"cloudEvents:"`, is the one in the released AMQP
   * binding, which its SDKs read. A JMS selector needs `"cloudEvents_"`.
   */
  readonly prefix?: "cloudEvents:" | "cloudEvents_";
}

/** An event in either mode. */
interface CloudEvent extends Pick<MessageContents, "body" | "contentType"> {
  readonly attributes: JsonObject;
}

const STRUCTURED = "application/cloudevents+json";
/** Of a standard attribute in `ctx.headers`, whichever prefix it came with. */
const CONTEXT_PREFIX = "cloudEvents_";
/** The binding's two, and those of HTTP and Kafka, which bridges leave as they are. */
const ANY_PREFIX = /^(?:cloudEvents[_:]|ce[-_])/i;
const REQUIRED = ["specversion", "id", "source", "type"] as const;
const STANDARD = new Set([...REQUIRED, "subject", "time", "datacontenttype", "dataschema", "data"]);

/** Reads CloudEvents 1.0, in the structured and the binary mode of the AMQP binding. */
export function cloudEvents(options: FormatOptions = {}): Format {
  const typeFor = typeNames("cloudEvents", options);
  return {
    name: "CloudEvents",
    read(message, reading) {
      const event = findEvent(message, reading);
      if (!event) return undefined;
      const { attributes, body, contentType } = event;
      const required = (name: (typeof REQUIRED)[number]): string => {
        const value = asText(attributes[name]);
        if (!value) throw new TypeError(`the event has no ${name}`);
        return value;
      };
      if (!/^1(?:\.\d+)*$/.test(required("specversion"))) throw new TypeError("its specversion is not 1.0");
      const id = required("id");
      const headers = Object.entries(attributes)
        .filter(([, value]) => value !== null)
        .map(([name, value]) => [STANDARD.has(name) ? CONTEXT_PREFIX + name : name, value]);
      return {
        type: typeFor([required("type")], reading),
        // A space cannot be in a URI, so the escape is only for sources that break that rule.
        identity: `${required("source").replace(/[% ]/g, encodeURIComponent)} ${id}`,
        id,
        correlationId: asText(attributes["correlationid"]),
        headers: Object.fromEntries(headers) as JsonObject,
        body,
        contentType,
      };
    },
  };
}

function findEvent(message: RawMessage, reading: FormatReading): CloudEvent | undefined {
  const media = mediaType(message.contentType);
  if (media === STRUCTURED) return fromEnvelope(envelopeOf(reading));
  if (media.startsWith("application/cloudevents"))
    throw new TypeError(`it is sent as ${media}, and only ${STRUCTURED} can be read`);

  const attributes = prefixed(message.headers);
  if ("specversion" in attributes)
    return { attributes, body: message.body.length === 0 ? { json: undefined } : undefined };

  const envelope = possibleEnvelope(message, reading);
  return envelope && REQUIRED.every((name) => name in envelope) ? fromEnvelope(envelope) : undefined;
}

function prefixed(headers: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(headers)
      .filter(([name]) => ANY_PREFIX.test(name))
      .map(([name, value]) => [name.replace(ANY_PREFIX, "").toLowerCase(), value]),
  );
}

function fromEnvelope({ data, data_base64: base64, ...attributes }: JsonObject): CloudEvent {
  if (base64 === undefined || base64 === null) return { attributes, body: { json: data } };
  const contentType = asText(attributes["datacontenttype"]);
  try {
    // `Buffer.from` would skip what is not base64, and give other bytes.
    return { attributes, body: Buffer.from(atob(base64 as string), "latin1"), contentType };
  } catch {
    throw new TypeError("its data_base64 is not base64");
  }
}

const cloudEventOptions = z.strictObject({
  source: z
    .string()
    .trim()
    .regex(/^[!#-;=?-[\]_a-z~]+$/, 'must be a URI reference, such as "/shop/orders"'),
  type: z.string().min(1).optional(),
  mode: z.enum(["binary", "structured"]).default("binary"),
  prefix: z.enum(["cloudEvents:", "cloudEvents_"]).default("cloudEvents:"),
});

/** Sends a type as a CloudEvent whose `id` is the send id. Give it to `defineMessage` as the `format`. */
export function asCloudEvent(options: CloudEventOptions): WritableFormat {
  const { source, type, mode, prefix } = parseOptions("options for asCloudEvent", cloudEventOptions, options);
  return {
    ...cloudEvents(),
    write(draft) {
      const { body, contentType, headers, sendId: id, time } = draft;
      const fixed = { specversion: "1.0", id, source, type: type ?? draft.type };
      const attributes = { time: time.toISOString(), ...optionalAttributes(draft), ...fixed };
      if (mode === "structured") {
        const envelope = { ...attributes, datacontenttype: contentType };
        return { body: withData(envelope, draft), contentType: `${STRUCTURED}; charset=utf-8`, headers };
      }
      const all = [
        ...Object.entries(headers).filter(([name]) => !ANY_PREFIX.test(name)),
        ...Object.entries(attributes).map(([name, value]) => [prefix + name, value] as const),
      ];
      return { body, contentType, headers: Object.fromEntries(all) };
    },
  };
}

/** The reverse of reading: a header is an extension if its name allows that, and a standard attribute has the prefix. */
function optionalAttributes({ headers, correlationId, key }: MessageDraft): Record<string, string> {
  const extensions = Object.entries(headers).filter(
    ([name]) => /^[a-z0-9]+$/.test(name) && !STANDARD.has(name),
  );
  const { data: _, datacontenttype: __, ...stated } = prefixed(headers) as Record<string, string>;
  return {
    ...(correlationId && { correlationid: correlationId }),
    ...(key && { partitionkey: key }),
    ...Object.fromEntries(extensions),
    ...stated,
  };
}

function withData(envelope: JsonObject, { body, contentType }: MessageDraft): Buffer {
  if (isJson(contentType)) return withJsonMember(envelope, "data", body);
  const isText = mediaType(contentType).startsWith("text/") && charsetOf(contentType) === "utf-8";
  const data = isText ? { data: body.toString() } : { data_base64: body.toString("base64") };
  return Buffer.from(JSON.stringify({ ...envelope, ...data }));
}
