/** Deeper than any real header, and shallow enough for every JSON reader. */
const MAX_DEPTH = 32;

/** A foreign producer's header value, as something that JSON can hold. */
export function plainHeader(value: unknown, depth: number = 0): unknown {
  if (value instanceof Uint8Array) return { base64: Buffer.from(value).toString("base64") };
  if (value instanceof Date) return value.toJSON();
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)))
    return String(value);
  if (typeof value !== "object" || value === null) return value ?? null;
  if (depth === MAX_DEPTH) return "(nested too deeply)";
  if (Array.isArray(value)) return value.map((each) => plainHeader(each, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, plainHeader(each, depth + 1)]),
  );
}
