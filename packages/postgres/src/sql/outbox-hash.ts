import { createHash } from "node:crypto";

/** Stands for a lane or a broker in a row, so the form must not change. Two lanes with one hash would only share their order. */
export function hashOf(name: string): string {
  return createHash("sha256").update(name).digest().readBigInt64BE().toString();
}
