import { isDeepStrictEqual, types } from "node:util";

export type Entry = readonly [key: unknown, value: unknown];
export type Fields = Record<string, unknown>;

/** An object literal, of any realm. */
export function isPlainObject(value: unknown): value is Fields {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** An object of an application's class, and not a container or a built-in value such as a `Date`. */
export function isInstance(value: unknown): value is Fields {
  if (typeof value !== "object" || value === null || isPlainObject(value) || Array.isArray(value))
    return false;
  const isBuiltIn = [types.isDate, types.isMap, types.isSet, types.isRegExp, types.isAnyArrayBuffer].some(
    (is) => is(value),
  );
  return !isBuiltIn && !ArrayBuffer.isView(value) && !(value instanceof URL);
}

/** What a plain object, an array, a map or a set holds. Anything else gives `undefined`. */
export function entriesOf(value: unknown): Entry[] | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (isPlainObject(value)) return Object.entries(value);
  if (Array.isArray(value) || types.isSet(value)) return [...[...(value as unknown[])].entries()];
  return types.isMap(value) ? [...value] : undefined;
}

/** Like {@link entriesOf}, with an instance's own fields too. */
export function partsOf(value: unknown): Map<unknown, unknown> | undefined {
  const entries = entriesOf(value) ?? (isInstance(value) ? Object.entries(value) : undefined);
  return entries && new Map(entries);
}

/** A new container of the same kind as `like`. An instance becomes a plain object. */
export function containerOf(like: unknown, entries: readonly Entry[]): object {
  if (Array.isArray(like)) return entries.map(([, value]) => value);
  if (types.isSet(like)) return new Set(entries.map(([, value]) => value));
  return types.isMap(like) ? new Map(entries) : Object.fromEntries(entries as [string, unknown][]);
}

/** Sets an own field, even one that is named `__proto__`. */
export function setField(target: object, key: PropertyKey, value: unknown): void {
  Object.defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });
}

/** A copy of the containers in `value`. What else they hold is shared, and so is the way back in a cycle. */
export function copyContainers(value: unknown, above: readonly unknown[] = []): unknown {
  const entries = entriesOf(value);
  if (!entries || above.includes(value)) return value;
  const path = [...above, value];
  return containerOf(
    value,
    entries.map(([key, item]) => [key, copyContainers(item, path)]),
  );
}

/** `value` and everything in it, each once. */
export function valuesIn(value: unknown, mayEnter: (value: unknown) => boolean = () => true): Set<unknown> {
  const found = new Set([value]);
  for (const each of found) if (mayEnter(each)) partsOf(each)?.forEach((part) => found.add(part));
  return found;
}

/** Whether `output` has all of `input`, in the same places. Every publish asks, so it allocates nothing. */
export function isContainedIn(input: unknown, output: unknown): boolean {
  if (input === output) return true;
  if (typeof output !== "object" || output === null) return false;
  if (Array.isArray(input)) {
    if (!Array.isArray(output) || input.length > output.length) return false;
    for (let at = 0; at < input.length; at++) if (!isContainedIn(input[at], output[at])) return false;
    return true;
  }
  if (!isPlainObject(input)) return false;
  for (const name in input) if (!isContainedIn(input[name], (output as Fields)[name])) return false;
  return true;
}

/**
 * Whether `probe` differs from `before` in a place where `after` does not. Those two come from one input, so where
 * they disagree the schema makes a value up, such as an id or the time.
 */
export function differsWhereStable(before: unknown, probe: unknown, after: unknown): boolean {
  if (isDeepStrictEqual(before, after)) return !isDeepStrictEqual(before, probe);
  const [first, probed, last] = [before, probe, after].map(partsOf);
  if (!first || !last) return false;
  if (!probed) return true;
  const keys = new Set([...first.keys(), ...probed.keys()]);
  return [...keys].some((key) => differsWhereStable(first.get(key), probed.get(key), last.get(key)));
}
