import type { StandardSchemaV1 } from "@standard-schema/spec";
import { copyContainers, type Fields, isPlainObject, setField, valuesIn } from "../../message/containers.js";
import { Prober } from "../../message/ignored-fields/prober.js";
import { type Path, sift, type Validated } from "../../message/ignored-fields/sift.js";
import { runSteps, type Steps } from "../../message/steps.js";
import { type Labels, labelsOf, pairItems } from "./pair-items.js";
import { EarlyMessageError } from "../../receive/recovery/attempt-errors.js";

/** An object or a list of the stored state that has unknown fields, in it or further down. */
interface Holder {
  readonly fields: Map<string, unknown>;
  readonly children: Map<string, Holder>;
  /** Of a list: what tells its items apart. */
  readonly labels: readonly Labels[] | undefined;
  /** What stands for it in the state that the handler got. */
  given?: object;
}

/** One unknown field, and the object of the new state that it belongs in. */
interface Addition {
  readonly path: Path;
  readonly name: string;
  readonly value: unknown;
}

/**
 * The fields of a stored state that this process's schema ignores, since a newer process wrote them. Each stays with
 * its object, wherever the handler moves that, and goes if the handler removes it.
 */
export class UnknownFields {
  readonly #schema: StandardSchemaV1;
  readonly #root: Holder;
  readonly #byObject = new Map<unknown, Holder>();
  /** By list: its items as the handler got them. */
  readonly #items = new Map<
    Holder,
    { readonly items: readonly unknown[]; readonly labels: readonly Labels[] }
  >();

  /** Call it before the handler can change the state. Gives `undefined` if there are none. */
  static async of(schema: StandardSchemaV1, stored: Validated): Promise<UnknownFields | undefined> {
    const { ignored, unsure } = await runSteps(sift(schema, stored));
    const paths = [...ignored, ...unsure].filter((path) => typeof path.at(-1) === "string");
    return paths.length === 0 ? undefined : new UnknownFields(schema, stored, paths);
  }

  private constructor(schema: StandardSchemaV1, { input, output }: Validated, paths: readonly Path[]) {
    this.#schema = schema;
    this.#root = holderFor(input);
    for (const path of paths) {
      let holder = this.#root;
      for (const [depth, key] of path.slice(0, -1).entries()) {
        const child = holder.children.get(String(key)) ?? holderFor(valueAt(input, path.slice(0, depth + 1)));
        holder.children.set(String(key), child);
        holder = child;
      }
      holder.fields.set(String(path.at(-1)), valueAt(input, path));
    }
    this.#remember(this.#root, output);
  }

  /**
   * Gives `json` with the unknown fields. `state` is what the handler left, and `checked` what its schema makes of that.
   * A field that would change what the schema reads is left out: a union may have moved to a branch that knows its name.
   */
  async addTo(json: unknown, state: unknown, checked: Validated): Promise<unknown> {
    const additions: Addition[] = [];
    this.#collect({ json, state, path: [] }, this.#root, valuesIn(state), additions);
    const prober = new Prober(this.#schema, checked.input, checked.output);
    return runSteps(addHarmless(json, additions, prober));
  }

  #remember(holder: Holder, given: unknown): void {
    if (typeof given !== "object" || given === null) return;
    holder.given = given;
    this.#byObject.set(given, holder);
    if (!holder.labels || !Array.isArray(given)) {
      for (const [key, child] of holder.children) this.#remember(child, (given as Fields)[key]);
      return;
    }
    // The schema may have sorted the list, or changed the very fields that tell its items apart.
    const labels = given.map(labelsOf);
    const names = new Set(labels.flatMap((each) => [...each.keys()]));
    const stored = holder.labels.map((each) => new Map([...each].filter(([name]) => names.has(name))));
    const { pairs } = pairItems(stored, labels, new Map());
    const taken = new Set(pairs.values());
    for (const [at, item] of given.entries()) {
      const from =
        pairs.get(at) ?? (given.length === holder.labels.length && !taken.has(at) ? at : undefined);
      const child = holder.children.get(String(from));
      if (child) this.#remember(child, item);
    }
    this.#items.set(holder, { items: [...(given as unknown[])], labels });
  }

  /** `expected` is what used to be in this place. It counts unless the handler has moved it to another. */
  #collect(
    { json, state, path }: { readonly json: unknown; readonly state: unknown; readonly path: Path },
    expected: Holder | undefined,
    present: ReadonlySet<unknown>,
    additions: Addition[],
  ): void {
    if (!Array.isArray(json) && !isPlainObject(json)) return;
    const hasMoved = expected?.given !== undefined && present.has(expected.given);
    const holder = this.#byObject.get(state) ?? (hasMoved ? undefined : expected);
    if (!Array.isArray(json)) {
      for (const [name, value] of holder?.fields ?? [])
        if (!Object.hasOwn(json, name)) additions.push({ path, name, value });
    }
    const children =
      holder && Array.isArray(json) ? this.#holdersOfItems(holder, state, path, present) : holder?.children;
    for (const [key, child] of Object.entries(json)) {
      const place = { json: child, state: (state as Fields | undefined)?.[key], path: [...path, key] };
      this.#collect(place, children?.get(key), present, additions);
    }
  }

  #holdersOfItems(
    list: Holder,
    now: unknown,
    path: Path,
    present: ReadonlySet<unknown>,
  ): Map<string, Holder | undefined> | undefined {
    const before = this.#items.get(list);
    if (!before || !Array.isArray(now)) return undefined;
    const places = new Map(before.items.map((item, at) => [item, at]));
    const same = new Map(
      now.flatMap((item, at) => (places.has(item) ? [[at, places.get(item) as number]] : [])),
    );
    const { pairs, doubts } = pairItems(before.labels, now.map(labelsOf), same);
    const inDoubt = doubts.map((from) => before.items[from]);
    if (inDoubt.some((item) => this.#byObject.has(item) && !present.has(item))) {
      // To guess could give a field to the wrong item. A process that knows the fields needs no guess.
      const problem =
        `The items of ${["state", ...path].join(".")} have fields that this process does not know, and its handler has ` +
        "copied them so that they cannot be told apart. Give each an id, change them in place, or name the fields";
      throw new EarlyMessageError("SagaStateError", problem);
    }
    return new Map([...pairs].map(([at, from]) => [String(at), this.#byObject.get(before.items[from])]));
  }
}

function holderFor(stored: unknown): Holder {
  return {
    fields: new Map(),
    children: new Map(),
    labels: Array.isArray(stored) ? stored.map(labelsOf) : undefined,
  };
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => Reflect.get(value as object, key), root);
}

function* addHarmless(json: unknown, additions: readonly Addition[], prober: Prober): Steps<unknown> {
  if (additions.length === 0) return json;
  const whole = copyContainers(json);
  for (const { path, name, value } of additions) setField(valueAt(whole, path) as object, name, value);
  if ((yield* prober.compare(yield* prober.validate(whole))) !== "different") return whole;
  if (additions.length === 1) return json;
  const half = Math.floor(additions.length / 2);
  return yield* addHarmless(
    yield* addHarmless(json, additions.slice(0, half), prober),
    additions.slice(half),
    prober,
  );
}
