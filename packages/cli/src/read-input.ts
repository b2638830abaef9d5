import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { messageOf, usageError } from "./command-error.js";

/** More than either broker takes by default, and all that a bus lets wait. */
const MAX_MEBIBYTES = 128;

/** Reads a whole file, or with `undefined`, standard input. `subject` names it in errors. */
export async function readInput(file: string | undefined, subject: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > MAX_MEBIBYTES * 2 ** 20) throw new RangeError(`it is over ${MAX_MEBIBYTES} MiB`);
    }
  } catch (error) {
    throw usageError(`Cannot read ${subject}: ${systemReason(error)}`);
  }
  return Buffer.concat(chunks);
}

/** Such as "no such file or directory", without Node's code, system call and path. */
export function systemReason(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}
