import { BrokerError } from "../broker-error.js";
import { decode, numberOf } from "./codec.js";
import { endOfValue } from "./end-of-value.js";

/** The descriptors of a message's sections. */
export const Section = {
  header: 0x70,
  annotations: 0x72,
  properties: 0x73,
  applicationProperties: 0x74,
  data: 0x75,
  sequence: 0x76,
  value: 0x77,
  footer: 0x78,
} as const;

export interface EncodedSection {
  readonly code: number;
  readonly start: number;
  readonly bytes: Buffer;
}

/** Cuts a message into its sections without decoding them. */
export function splitSections(message: Buffer): EncodedSection[] {
  const sections: EncodedSection[] = [];
  for (let start = 0; start < message.length;) {
    const code = message[start] === 0 ? numberOf(decode(message, start + 1).value) : undefined;
    if (code === undefined || code < Section.header || code > Section.footer) {
      throw new BrokerError("malformed", "The message has an unknown section.");
    }
    const end = endOfValue(message, start);
    sections.push({ code, start, bytes: message.subarray(start, end) });
    start = end;
  }
  return sections;
}
