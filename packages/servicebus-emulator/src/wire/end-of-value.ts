import rhea from "rhea";
import { BrokerError } from "../broker-error.js";

const MAX_DEPTH = 100;
const DESCRIBED = 0x00;
/** By type code: the width of a fixed value, or of a size prefix. */
const TYPES = (rhea.types as unknown as { by_code: Record<number, { width: number }> }).by_code;

/**
 * Finds where the AMQP value at `start` ends, and checks its structure on the way. rhea's reader must see no
 * bytes that have not passed here: it believes any count, so ten bytes that announce an array of four billion
 * nulls make it exhaust the heap.
 */
export function endOfValue(bytes: Buffer, start: number, depth = 0): number {
  const codeAt = skipDescriptors(bytes, start, depth);
  return endOfData(bytes, bytes[codeAt]!, codeAt + 1, depth);
}

function skipDescriptors(bytes: Buffer, start: number, depth: number): number {
  let position = start;
  for (let level = depth + 1; ; level++) {
    if (level > MAX_DEPTH) throw malformed(`is nested more than ${MAX_DEPTH} levels deep`);
    if (position >= bytes.length) throw malformed("is cut short");
    if (bytes[position] !== DESCRIBED) return position;
    position = endOfValue(bytes, position + 1, level);
  }
}

function endOfData(bytes: Buffer, code: number, start: number, depth: number): number {
  const width = TYPES[code]?.width;
  if (width === undefined) throw malformed("has an unknown type");
  if (depth > MAX_DEPTH) throw malformed(`is nested more than ${MAX_DEPTH} levels deep`);
  const content = start + width;
  if (content > bytes.length) throw malformed("is cut short");
  if (code < 0xa0) return content;

  const end = content + bytes.readUIntBE(start, width);
  if (end > bytes.length) throw malformed("is cut short");
  if (code < 0xc0) return end;

  let position = content + width;
  if (position > end) throw malformed("is cut short");
  const count = bytes.readUIntBE(content, width);
  if (count > end - start) throw malformed("has more items than bytes");
  if (code < 0xe0) {
    for (let item = 0; item < count; item++) position = endOfValue(bytes, position, depth + 1);
  } else {
    position = skipDescriptors(bytes, position, depth);
    const itemCode = bytes[position++]!;
    for (let item = 0; item < count; item++) position = endOfData(bytes, itemCode, position, depth + 1);
  }
  if (position !== end) throw malformed("has the wrong size");
  return end;
}

function malformed(problem: string): BrokerError {
  return new BrokerError("malformed", `An AMQP value ${problem}.`);
}
