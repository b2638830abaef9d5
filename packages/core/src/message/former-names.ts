import { z } from "zod";
import { ConfigurationError } from "../base/errors.js";
import { assertNoProblem, Spellings } from "../base/names.js";

/** What a renamed type knows of its names. */
interface Named {
  readonly type: string;
  readonly formerly?: readonly string[];
  readonly sendAs?: string;
}

export const formerlyOption: z.ZodType<readonly string[]> = z
  .array(z.string(), "must be a list of names, the oldest first")
  .max(20);

/** Throws unless each of a type's or an endpoint's names is valid, and none is given twice. */
export function assertNames(names: readonly string[], check: (name: unknown) => string | undefined): void {
  const spellings = new Spellings(check);
  for (const [index, name] of names.entries()) {
    assertNoProblem(spellings.problem(name));
    if (names.indexOf(name) < index)
      throw new ConfigurationError(`The formerly of "${names.at(-1)}" repeats the name "${name}"`);
  }
}

/** Every name that a type has had, the oldest first. */
export function namesOf({ type, formerly = [] }: Named): string[] {
  return [...formerly, type];
}

/** Keys, ids and stored rows are made from this name, so that processes agree on them across a rename. */
export function firstNameOf({ type, formerly }: Named): string {
  return formerly?.[0] ?? type;
}

/** The name on a type's messages. By default it is the first, which is the only one that every process knows. */
export function sentNameOf(type: Named): string {
  return type.sendAs ?? firstNameOf(type);
}
