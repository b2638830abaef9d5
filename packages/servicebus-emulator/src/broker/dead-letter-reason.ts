import { types, type Value } from "../wire/codec.js";

/** The application properties that say why a message was dead-lettered. */
export function deadLetterReason(reason?: string, description?: string): Map<string, Value> {
  const properties = new Map<string, Value>();
  if (reason !== undefined) properties.set("DeadLetterReason", types.wrap_string(reason));
  if (description !== undefined) properties.set("DeadLetterErrorDescription", types.wrap_string(description));
  return properties;
}
