import { types } from "node:util";
import {
  containerOf,
  entriesOf,
  type Entry,
  isContainedIn,
  isInstance,
  isPlainObject,
  partsOf,
  setField,
  valuesIn,
} from "../containers.js";

/** As a field's output, the schema's output has nothing in its place. As its replacement, it is left out. */
export const ABSENT: unique symbol = Symbol("absent");

/** Says whether an instance is treated as a plain object, and not as one value. */
export type Opens = (instance: object, output: unknown) => boolean;

/** A place in a schema's input, beside the same place in its output. Children are made on demand: an input may have cycles. */
export class Field {
  readonly parent: Field | undefined;
  readonly key: unknown;
  readonly value: unknown;
  readonly output: unknown;
  /** The schema has read it from the {@link watched} copy. */
  isRead = false;
  /** All that it holds reaches the output, perhaps in another place. */
  isPassedOn = false;
  readonly #opens: Opens;
  #children: readonly Field[] | undefined;
  #doubtful: readonly Field[] | undefined;

  constructor(value: unknown, output: unknown, opens: Opens, parent?: Field, key?: unknown) {
    this.value = value;
    this.output = output;
    this.#opens = opens;
    this.parent = parent;
    this.key = key;
  }

  get path(): PropertyKey[] {
    if (!this.parent) return [];
    return [...this.parent.path, typeof this.key === "number" ? this.key : String(this.key)];
  }

  get isContainer(): boolean {
    const { value } = this;
    if (isInstance(value)) return this.#opens(value, this.output);
    return isPlainObject(value) || Array.isArray(value) || isCollection(value);
  }

  /** Whether it is a field of an object, and so can be left out with no effect on its neighbours. */
  get isNamed(): boolean {
    return !Array.isArray(this.parent?.value) && !isCollection(this.parent?.value);
  }

  /** Its children that the output does not have as they are. */
  get doubtful(): readonly Field[] {
    if (this.isPassedOn || !this.isContainer) return [];
    return (this.#doubtful ??= this.#all().filter(
      ({ value, output }) => value !== undefined && !isContainedIn(value, output),
    ));
  }

  /** Whether a transform made something from it that cannot be looked into, and so might hold any of its fields. */
  get mayBeHidden(): boolean {
    if (this.output === ABSENT) return this.parent?.mayBeHidden ?? false;
    const made = partsOf(this.output) ?? new Map<unknown, unknown>();
    for (const { key } of this.#all()) made.delete(key);
    return isOpaque(this.output) || [...valuesIn([...made.values()])].some(isOpaque);
  }

  /** A copy in which doubtful fields note that they are read. `copies` learns which field each container stands for. */
  watched(copies: Map<unknown, Field>): unknown {
    this.isRead = true;
    if (!this.isContainer) return this.value;
    const doubtful = new Set(this.doubtful);
    // A map or a set cannot tell which entries were read.
    const isEager = isCollection(this.value);
    const copy = containerOf(
      this.value,
      this.#all().map((child) => [
        child.key,
        isEager && doubtful.has(child) ? child.watched(copies) : child.value,
      ]),
    );
    for (const child of isEager ? [] : doubtful) {
      let held: { readonly value: unknown } | undefined;
      Object.defineProperty(copy, child.key as PropertyKey, {
        get: () => (held ??= { value: child.watched(copies) }).value,
        set(this: object, value: unknown) {
          setField(this, child.key as PropertyKey, value);
        },
      });
    }
    copies.set(copy, this);
    return copy;
  }

  /** A copy with these fields replaced. It shares whatever is not in doubt. */
  with(replacements: ReadonlyMap<Field, unknown>): unknown {
    if (replacements.has(this)) return replacements.get(this);
    if (!this.isRead || this.isPassedOn || !this.isContainer) return this.value;
    const entries = this.#all().map((child): Entry => [child.key, child.with(replacements)]);
    return containerOf(
      this.value,
      entries.filter(([, value]) => value !== ABSENT),
    );
  }

  #all(): readonly Field[] {
    if (this.#children) return this.#children;
    const outputs = partsOf(this.output);
    const entries = entriesOf(this.value) ?? fieldsOfInstance(this.value, outputs);
    return (this.#children = entries.map(
      ([key, value]) =>
        new Field(value, outputs?.has(key) ? outputs.get(key) : ABSENT, this.#opens, this, key),
    ));
  }
}

/** Its own fields, and those that the schema found through its class's getters. */
function fieldsOfInstance(value: unknown, outputs: Map<unknown, unknown> | undefined): Entry[] {
  if (!isInstance(value)) return [];
  const inherited = [...(outputs?.keys() ?? [])].filter((key) => typeof key === "string" && key in value);
  return [...new Set([...Object.keys(value), ...(inherited as string[])])].map((key) => [key, value[key]]);
}

function isCollection(value: unknown): boolean {
  return types.isMap(value) || types.isSet(value);
}

function isOpaque(value: unknown): boolean {
  return typeof value === "function" || (isInstance(value) && Object.keys(value).length === 0);
}
