import { createHash } from "node:crypto";
import { z } from "zod";

/** An AMQP 0-9-1 short string. */
export const MAX_SHORT_BYTES = 255;

/** UTF-8 turns every lone surrogate into one character, which would make distinct ids equal on the wire. */
const LONE_SURROGATE = /\p{Surrogate}/u;

/** An id or a key, as every broker can carry it. */
export const identifier: z.ZodType<string, string> = z
  .string()
  .min(1)
  .max(128)
  .refine(
    (value) => Buffer.byteLength(value) <= MAX_SHORT_BYTES && !LONE_SURROGATE.test(value),
    `must be well-formed text of at most ${MAX_SHORT_BYTES} bytes`,
  );

/** A send id that is the same for the same content: a UUID of version 8, which is the one for custom schemes. */
export function derivedId(fields: readonly unknown[], body: Uint8Array | string = ""): string {
  const hash = createHash("sha256").update(JSON.stringify(fields)).update(body);
  return hash.digest("hex").replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
