import { z } from "zod";

/** PostgreSQL silently cuts a longer name, so two stores could share a schema by accident. */
const MAX_NAME_BYTES = 63;

export const schemaName: z.ZodType<string, string> = z
  .string()
  .min(1)
  .refine((name) => Buffer.byteLength(name) <= MAX_NAME_BYTES, `must have at most ${MAX_NAME_BYTES} bytes`)
  .refine((name) => !/[\0\p{Surrogate}]/u.test(name), "must be well-formed text with no NUL")
  .refine((name) => !name.startsWith("pg_"), 'must not start with "pg_", which PostgreSQL keeps for itself');

/**
 * Quotes a name as an identifier. Anything but letters, digits and `_` becomes an escape, since libraries look for
 * `?` and `$1` even between quotes, and the name also stands inside strings and function bodies.
 */
export function quoteSchema(name: string): string {
  const escaped = name.replace(/\W/gu, (each) => `\\+${each.codePointAt(0)?.toString(16).padStart(6, "0")}`);
  return escaped === name ? `"${name}"` : `U&"${escaped}"`;
}
