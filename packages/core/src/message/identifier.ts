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
