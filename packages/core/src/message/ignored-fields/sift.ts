import type { StandardSchemaV1 } from "@standard-schema/spec";
import { isContainedIn, isPlainObject, partsOf, valuesIn } from "../containers.js";
import type { Steps } from "../steps.js";
import { ABSENT, Field, type Opens } from "./field.js";
import { namesEveryField } from "./named-fields.js";
import { Prober, type Verdicts } from "./prober.js";

export type Path = readonly PropertyKey[];

/** An input, and what its schema made of it. */
export interface Validated {
  readonly input: unknown;
  readonly output: unknown;
}

export interface Sifted {
  /** The input without the `ignored` fields. If there is nothing to change it is the input itself. */
  readonly value: unknown;
  readonly ignored: readonly Path[];
  /** Fields that a transform may or may not use. They are still in `value`. */
  readonly unsure: readonly Path[];
}

/** By schema, the places of single values that it reads and changes, as a coercion does. They need no second look. */
const converted = new WeakMap<StandardSchemaV1, Set<string>>();
const MAX_CONVERTED = 1_000;
const MAX_PLACE_LENGTH = 500;

/**
 * Finds the fields of an input that its schema ignores, and changes nothing in the input.
 *
 * A Standard Schema need only validate, so this goes by what it does. A field that is in the output is kept. If any is
 * not, the schema gets a copy that notes which fields are read, and {@link Prober.sort} settles those that are.
 */
export function* sift(schema: StandardSchemaV1, { input, output }: Validated): Steps<Sifted> {
  const untouched: Sifted = { value: input, ignored: [], unsure: [] };
  if (isContainedIn(input, output) || namesEveryField(schema, input)) return untouched;
  const prober = new Prober(schema, input, output);
  let doubts: Field[] = [];

  for (const mayOpen of WAYS_TO_OPEN) {
    let passedOn: Set<unknown> | undefined;
    let hasOpened = false;
    const root = new Field(input, output, (instance, itsOutput) => {
      const opens = mayOpen(instance, itsOutput) && !(passedOn ??= valuesIn(output)).has(instance);
      hasOpened ||= opens;
      return opens;
    });
    if (!root.isContainer) return untouched;
    doubts = doubtsIn(root);
    const known = converted.get(schema);
    if (!hasOpened && doubts.every((field) => isConverted(field) && known?.has(placeOf(field))))
      return untouched;

    const copies = new Map<unknown, Field>();
    const result = yield* prober.validate(root.watched(copies));
    if (result.issues && !hasOpened) break;
    if (result.issues || (hasOpened && (yield* prober.compare(result)) === "different")) continue;
    for (const value of valuesIn(result.value, (each) => !copies.has(each))) {
      const field = copies.get(value);
      if (field) field.isPassedOn = true;
    }
    rememberConverted(schema, doubts);

    const { ignored, unsure } = yield* judge(root, prober);
    if (ignored.length === 0 && !hasOpened) return { ...untouched, unsure: pathsOf(unsure) };
    const value = root.with(new Map(ignored.map((field) => [field, ABSENT])));
    if ((yield* prober.compare(yield* prober.validate(value))) === "different")
      return { ...untouched, unsure: pathsOf([...ignored, ...unsure]) };
    return { value, ignored: pathsOf(ignored), unsure: pathsOf(unsure) };
  }
  return { ...untouched, unsure: pathsOf(doubts.filter((field) => field.output === ABSENT)) };
}

/** An instance is a bag of fields to most schemas, and one value to those that ask for its class. These are tried in turn. */
const WAYS_TO_OPEN: readonly Opens[] = [() => true, (_, output) => isPlainObject(output), () => false];

/** The outermost places where the output is not simply the input. */
function doubtsIn(field: Field): Field[] {
  return field.doubtful.flatMap((child) =>
    child.isContainer && partsOf(child.output) ? doubtsIn(child) : child,
  );
}

/** Goes down level by level, since the fields of one that is ignored need no verdict. */
function* judge(root: Field, prober: Prober): Steps<Verdicts> {
  const verdicts: Verdicts = { ignored: [], unsure: [] };
  for (let level = [root]; level.length > 0;) {
    for (const field of level.flatMap(unreadIn)) verdicts.ignored.push(field);
    const read = level.flatMap(({ doubtful }) => doubtful.filter(({ isRead }) => isRead));
    const missing = read.filter((field) => field.output === ABSENT && field.isNamed && !field.isPassedOn);
    yield* prober.sort(root, missing, verdicts);
    const settled = new Set([...verdicts.ignored, ...verdicts.unsure]);
    level = read.filter((field) => !settled.has(field));
  }
  const parents = new Set(verdicts.ignored.map(({ parent }) => parent));
  const hiding = new Set([...parents].filter((parent) => parent?.mayBeHidden));
  return {
    ignored: verdicts.ignored.filter(({ parent }) => !hiding.has(parent)),
    unsure: [...verdicts.unsure, ...verdicts.ignored.filter(({ parent }) => hiding.has(parent))],
  };
}

/** Of a list, only the items at its end can go, as those beyond a tuple's length do. */
function unreadIn({ value, doubtful }: Field): Field[] {
  const unread = doubtful.filter(({ isRead }) => !isRead);
  return Array.isArray(value)
    ? unread.filter(({ key }, at) => key === value.length - unread.length + at)
    : unread;
}

function isConverted(field: Field): boolean {
  return field.output !== ABSENT && !field.isContainer;
}

function rememberConverted(schema: StandardSchemaV1, doubts: readonly Field[]): void {
  const places = converted.get(schema) ?? new Set();
  converted.set(schema, places);
  for (const place of doubts.filter((field) => field.isRead && isConverted(field)).map(placeOf)) {
    if (places.size < MAX_CONVERTED && place.length <= MAX_PLACE_LENGTH) places.add(place);
  }
}

/** The items of a list share a place. */
function placeOf({ parent, key }: Field): string {
  return parent ? `${placeOf(parent)}\0${typeof key === "string" ? key : ""}` : "";
}

function pathsOf(fields: readonly Field[]): Path[] {
  return fields.map(({ path }) => path);
}
