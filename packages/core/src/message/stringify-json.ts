import { stringify } from "lossless-json";

/** Like `JSON.stringify`, but a `bigint` is written as its digits, which `parseJson` reads back. */
export function stringifyJson(value: unknown, indent?: number): string | undefined {
  try {
    return JSON.stringify(value, undefined, indent);
  } catch (error) {
    // The library is several times slower, so it gets only what needs it.
    if (!String(error).includes("BigInt")) throw error;
    return stringify(value, undefined, indent);
  }
}
