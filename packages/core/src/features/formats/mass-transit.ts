import { mediaType } from "../../message/content-type.js";
import { asText } from "../../message/wire-headers.js";
import type { RawMessage } from "../../seam/messages.js";
import { envelopeOf, isObject, type JsonObject } from "./foreign-values.js";
import type { Format, MessageContents } from "../../message/format.js";
import { type FormatOptions, typeNames } from "./type-names.js";

const ENVELOPE = "application/vnd.masstransit+json";

/** An envelope's fields, by the headers that MassTransit puts them in when it sends raw JSON. */
const FIELDS = Object.entries({
  MessageId: "messageId",
  CorrelationId: "correlationId",
  ConversationId: "conversationId",
  RequestId: "requestId",
  "MT-InitiatorId": "initiatorId",
  "MT-Source-Address": "sourceAddress",
  "MT-Response-Address": "responseAddress",
  "MT-Fault-Address": "faultAddress",
});

/** Reads MassTransit's JSON envelope, and its raw JSON. A type is named as `"urn:message:Shop.Events:OrderPlaced"`. */
export function massTransit(options: FormatOptions = {}): Format {
  const typeFor = typeNames("massTransit", options, (name) => name.trim().replace(/^urn:message:/, ""));
  return {
    name: "MassTransit",
    read(message, reading) {
      const { headers, contentType } = message;
      const media = mediaType(contentType ?? asText(headers["Content-Type"]));
      if (media === ENVELOPE) {
        const envelope = envelopeOf(reading);
        const names = envelope["messageType"];
        if (!Array.isArray(names)) throw new TypeError("the envelope has no messageType");
        const all = headersOf(envelope);
        const type = typeFor(names.map(String), reading);
        return { type, ...idsOf(all, message), headers: all, body: { json: envelope["message"] } };
      }
      if (media.startsWith("application/vnd.masstransit"))
        throw new TypeError(`it is sent as ${media}, and only ${ENVELOPE} can be read`);
      const names = asText(headers["MT-MessageType"]);
      return names ? { type: typeFor(names.split(";"), reading), ...idsOf(headers, message) } : undefined;
    },
  };
}

function headersOf(envelope: JsonObject): JsonObject {
  const fields = FIELDS.map(([header, field]) => [header, envelope[field]] as const).filter(
    ([, value]) => value,
  );
  return { ...(isObject(envelope["headers"]) && envelope["headers"]), ...Object.fromEntries(fields) };
}

function idsOf(headers: JsonObject, message: RawMessage): MessageContents {
  // MassTransit also sets the native id. It writes the same GUID with or without hyphens.
  const id = asText(headers["MessageId"]) ?? message.id;
  return { id, identity: id?.replaceAll("-", ""), correlationId: asText(headers["CorrelationId"]) };
}
