import { BrokerError } from "../broker-error.js";
import { decode, numberOf } from "./codec.js";
import { endOfValue } from "./end-of-value.js";

/** The descriptors of a message's sections. */
export const Section = {
  header: 0x70,
  deliveryAnnotations: 0x71,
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

const LIST = [0x45, 0xc0, 0xd0];
const MAP = [0xc1, 0xd1];
const BINARY = [0xa0, 0xb0];
/** The type codes that each section may hold, from the header on. A value section may hold any. */
const CONTENTS = [LIST, MAP, MAP, LIST, MAP, BINARY, LIST, undefined, MAP];
const NULL = 0x40;

/** Cuts a message into its sections without decoding them. Refuses one that would break its receiver. */
export function splitSections(message: Buffer): EncodedSection[] {
  const sections: EncodedSection[] = [];
  for (let start = 0; start < message.length;) {
    const end = endOfValue(message, start);
    const descriptor = message[start] === 0 ? decode(message, start + 1) : undefined;
    const code = numberOf(descriptor?.value) ?? 0;
    if (!descriptor || !(code - Section.header in CONTENTS)) {
      throw new BrokerError("malformed", "The message has an unknown section.");
    }
    const type = message[descriptor.end]!;
    // The SDK sends a missing body as a data section that holds null.
    const isMissingBody = type === NULL && (code === Section.data || code === Section.sequence);
    if (!isMissingBody && CONTENTS[code - Section.header]?.includes(type) === false) {
      throw new BrokerError("malformed", "A section of the message has the wrong type.");
    }
    sections.push({ code, start, bytes: message.subarray(start, end) });
    start = end;
  }
  return sections;
}
