import { z } from "zod";
import { isMessageType, type MessageType } from "../../message/message-type.js";
import { parseOptions } from "../../base/options.js";
import type { FormatReading } from "../../message/format.js";

/** Options for a built-in format. */
export interface FormatOptions {
  /** Message types, by the name that the producer gives each. One that has that name itself needs no entry. */
  readonly types?: Readonly<Record<string, MessageType>>;
}

/** Takes the producer's names for one message, best first, and gives the first that is handled, or else the first. */
export type TypeNames = (names: readonly string[], reading: FormatReading) => string | undefined;

const formatOptions = z.strictObject({
  types: z
    .record(z.string(), z.custom<MessageType>(isMessageType, "must come from defineMessage"))
    .default({}),
});

/** `normalize` brings the spellings of one name to the same form. */
export function typeNames(
  format: string,
  options: FormatOptions,
  normalize: (name: string) => string = (name) => name,
): TypeNames {
  const { types } = parseOptions(`options for ${format}`, formatOptions, options);
  const known = new Map(Object.entries(types).map(([name, { type }]) => [normalize(name), type]));
  return (names, reading) => {
    const ours = names.map((name) => known.get(normalize(name)) ?? normalize(name));
    return ours.find((name) => reading.handles(name)) ?? ours[0];
  };
}
