/**
 * Whether parsing a value's JSON is sure to give an equal value. It spares nearly every publish a second
 * validation. The value must have been serialized already, which rules out cycles and great depth.
 */
export function survivesJson(value: unknown): boolean {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return true;
  if (typeof value !== "object") return Number.isFinite(value);
  if ("toJSON" in value) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Array.prototype) {
    for (const item of value as unknown[]) if (!survivesJson(item)) return false;
    return true;
  }
  if (prototype !== Object.prototype) return false;
  for (const name in value) if (!survivesJson((value as Record<string, unknown>)[name])) return false;
  return true;
}
