import { InflatedTooLargeError } from "../../message/body-text.js";
import type { RawMessage } from "../../seam/messages.js";
import type { FormatReading } from "../../message/format.js";

export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The body of a message whose content type says that it is a JSON envelope. */
export function envelopeOf(reading: FormatReading): JsonObject {
  const envelope = reading.json();
  if (!isObject(envelope)) throw new TypeError("the body is not a JSON object");
  return envelope;
}

/**
 * The body, if it might be an envelope that nothing announces. A message whose own type is handled is taken at its
 * word, since its payload could have the same fields by chance.
 */
export function possibleEnvelope(message: RawMessage, reading: FormatReading): JsonObject | undefined {
  if (reading.handles(message.type)) return undefined;
  try {
    return envelopeOf(reading);
  } catch (error) {
    if (error instanceof InflatedTooLargeError) throw error;
    return undefined;
  }
}

/** A JSON envelope as bytes, with one more member whose value is JSON already. */
export function withJsonMember(envelope: JsonObject, name: string, value: Buffer): Buffer {
  const head = `${JSON.stringify(envelope).slice(0, -"}".length)},"${name}":`;
  return Buffer.concat([Buffer.from(head), value, Buffer.from("}")]);
}
