import type { CodecName } from "@ackord/core";
import { CODECS, decodingProblem } from "../body-codecs.js";
import { usageError } from "../command-error.js";
import { readInput } from "../read-input.js";
import { note } from "../terminal/output.js";

const BYTE_ORDER_MARK = Buffer.from("\ufeff");

/** Checks that `codec` can decode the body, and gives the bytes themselves, so that no number is rounded. */
export async function readBody(
  file: string | undefined,
  codec: CodecName,
  contentType: string,
): Promise<Buffer> {
  const path = file === "-" ? undefined : file;
  const subject = path === undefined ? "standard input" : `"${path}"`;
  if (path === undefined && process.stdin.isTTY) note("Type the body, and end it with Ctrl-D");
  const bytes = await readInput(path, subject);
  if (codec === "json" && bytes.length === 0) throw usageError(`Cannot read ${subject} as JSON: it is empty`);
  try {
    CODECS[codec].decode(bytes, contentType);
  } catch (error) {
    const [format, others] = codec === "json" ? ["JSON", "text or bytes"] : ["text", "bytes"];
    throw usageError(
      `Cannot read ${subject} as ${format}: ${decodingProblem(error)}. For other bodies, pass --codec ${others}`,
    );
  }
  // Editors add the mark, but JSON on the wire must not have one, and other languages' parsers refuse it.
  const hasMark = codec === "json" && bytes.subarray(0, BYTE_ORDER_MARK.length).equals(BYTE_ORDER_MARK);
  return hasMark ? bytes.subarray(BYTE_ORDER_MARK.length) : bytes;
}
