import ms from "ms";
import { z } from "zod";
import { ConfigurationError } from "./errors.js";

/** A number of milliseconds, or a string such as `"250ms"`, `"10s"`, `"5m"`, `"1h"` or `"30d"`. */
export type Duration = number | string;

const NOT_A_DURATION = 'must be a number of milliseconds or a string such as "10s"';

/** `ms` ignores case, so it would read `"1M"` as a minute, though other libraries read a month. */
const text = z
  .string()
  .trim()
  .min(1, NOT_A_DURATION)
  .refine(
    (value) => !/[\d ]Ms?$/.test(value),
    'has the unit "M", which could mean minutes or months: write minutes as "5m", or days as "30d"',
  );

/** Turns a {@link Duration} into milliseconds, which are finite and may be negative. */
export const signedDuration: z.ZodType<number, Duration> = z
  .union([z.number(), text], NOT_A_DURATION)
  .transform((value) => (typeof value === "number" ? value : ms(value as ms.StringValue)))
  .pipe(z.number(NOT_A_DURATION));

/** Turns a {@link Duration} into milliseconds: finite, and zero or more. */
export const duration: z.ZodType<number, Duration> = signedDuration.refine(
  (value) => value >= 0,
  "must not be negative",
);

/** A {@link duration} above zero. */
export const positiveDuration: z.ZodType<number, Duration> = duration.refine(
  (value) => value > 0,
  "must be more than zero",
);

/** Accepts any function, and leaves it as it is. */
export function callback<Callback>(): z.ZodType<Callback, Callback> {
  return z.custom<Callback>((value) => typeof value === "function", "must be a function");
}

/** Accepts any object with these methods, and leaves it as it is. */
export function objectWith<Shape>(...methods: (keyof Shape & string)[]): z.ZodType<Shape, Shape> {
  return z.custom<Shape>(
    (value) => methods.every((method) => typeof (value as Shape | null | undefined)?.[method] === "function"),
    `must be an object with the methods ${methods.join(", ")}`,
  );
}

/**
 * Validates options, or throws a `ConfigurationError` that names each unknown key and bad field. It prints no
 * value, since any may be a secret, and a schema's own messages must not either.
 */
export function parseOptions<Output>(subject: string, schema: z.ZodType<Output>, options: unknown): Output {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) =>
    path.length === 0 ? message : `${z.core.toDotPath(path)}: ${message}`,
  );
  throw new ConfigurationError(`Invalid ${subject}: ${problems.join("; ")}`);
}
