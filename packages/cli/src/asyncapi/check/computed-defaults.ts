import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

/** Stands for a default that is another value each time, such as a new id or the time. */
export const COMPUTED = "(computed)";

/** A schema shows one value of a computed default, which would look like a change. So this writes the document twice. */
export async function withComputedDefaults(write: () => object, again: () => object): Promise<object> {
  const first = write();
  // Long enough for the time to differ.
  await setTimeout(5);
  return marked(first, again()) as object;
}

function marked(one: unknown, other: unknown, name = ""): unknown {
  if (isDeepStrictEqual(one, other)) return one;
  if (name === "default") return COMPUTED;
  if (typeof one !== "object" || one === null) return one;
  const twin = other as Record<string, unknown> | undefined;
  // Among the properties, "default" is a field's name.
  const entries = Object.entries(one).map(
    ([key, value]) => [key, marked(value, twin?.[key], name === "properties" ? "" : key)] as const,
  );
  return Array.isArray(one) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}
