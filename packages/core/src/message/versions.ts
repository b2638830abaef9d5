import { z } from "zod";
import { callback } from "../base/options.js";
import { synchronous } from "../base/synchronous.js";

/** By version, a function that turns a value of that version into one of the next. Each is synchronous. */
// oxlint-disable-next-line typescript/no-explicit-any -- the old shape has no schema left to take a type from.
export type Upcasts = Readonly<Record<number, (old: any) => unknown>>;

/** A schema's version, and the way to it. */
export interface Versioned {
  readonly version?: number;
  readonly upcast?: Upcasts;
}

/** Validates {@link Versioned}. Spread it into an object schema, and check that with `upcastsFitVersion`. */
export const versionOptions: { readonly version: z.ZodType<number>; readonly upcast: z.ZodType<Upcasts> } = {
  version: z.int().min(1).max(1_000_000).default(1),
  upcast: z.record(z.string(), callback<Upcasts[number]>()).default({}),
};

export function upcastsFitVersion({ value, issues }: z.core.ParsePayload<Required<Versioned>>): void {
  for (const from of Object.keys(value.upcast)) {
    if (/^[1-9]\d*$/.test(from) && Number(from) < value.version) continue;
    const message = `must be keyed by the version that it starts from, which is below version ${value.version}`;
    issues.push({ code: "custom", input: undefined, path: ["upcast", from], message });
  }
}

/** Throws if a step is missing or fails. A value that merely fits the new schema may mean something else. */
export function upcastFrom(from: number, value: unknown, { version = 1, upcast }: Versioned): unknown {
  let current = value;
  for (let step = from; step < version; step++) {
    const next = upcast?.[step];
    if (!next) throw new TypeError(`there is no upcast from version ${step}`);
    current = synchronous(`the upcast from version ${step}`, next(current));
  }
  return current;
}
