import { isDeepStrictEqual } from "node:util";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { differsWhereStable, valuesIn } from "../containers.js";
import { awaited, type Steps } from "../steps.js";
import { ABSENT, type Field } from "./field.js";
import { mayTransform, validate } from "../validate.js";

type Result = StandardSchemaV1.Result<unknown>;

/** How a result compares with that of the real input. It is `"unsure"` if it differs only where the schema makes values up. */
export type Likeness = "same" | "different" | "unsure";

/** Fields, by what the schema does with them. */
export interface Verdicts {
  readonly ignored: Field[];
  readonly unsure: Field[];
}

/** Bounds the work for one value. A field that is still in doubt by then is `unsure`. */
const MAX_VALIDATIONS = 500;
const THREW: Result = { issues: [] };
const MARKS = /ackord-probe-(\d+)/g;

/** Asks a schema about altered copies of one input. */
export class Prober {
  readonly #schema: StandardSchemaV1;
  readonly #input: unknown;
  readonly #output: unknown;
  #validations = 0;

  constructor(schema: StandardSchemaV1, input: unknown, output: unknown) {
    this.#schema = schema;
    this.#input = input;
    this.#output = output;
  }

  /** A schema that throws has refused the value. */
  *validate(value: unknown): Steps<Result> {
    this.#validations++;
    try {
      return yield* awaited(validate(this.#schema, value));
    } catch {
      return THREW;
    }
  }

  *compare(result: Result): Steps<Likeness> {
    if (result.issues) return "different";
    if (isDeepStrictEqual(result.value, this.#output)) return "same";
    const again = yield* this.validate(this.#input);
    if (again.issues) return "unsure";
    if (differsWhereStable(this.#output, result.value, again.value)) return "different";
    return mayTransform(this.#schema) ? "unsure" : "same";
  }

  /**
   * Sorts fields that the schema reads, and that its output lacks. A transform may have used them, or only a branch of
   * a union that did not match. One is ignored if it makes no difference both when it is nonsense and when it is missing.
   */
  *sort(root: Field, fields: readonly Field[], verdicts: Verdicts): Steps<void> {
    if (fields.length === 0) return;
    if (this.#validations > MAX_VALIDATIONS) return fields.forEach((field) => verdicts.unsure.push(field));
    const result = yield* this.validate(root.with(new Map(fields.map((field, at) => [field, nonsense(at)]))));
    const used = result.issues ? blamed(fields, result.issues) : passedOn(fields, result.value);
    if (used.size > 0) {
      const rest = fields.filter((field) => !used.has(field));
      return yield* this.sort(root, rest, verdicts);
    }
    // A step that throws at nonsense, as `structuredClone` does, has not shown that the schema uses the field.
    let likeness = result === THREW ? "same" : yield* this.compare(result);
    if (likeness !== "different") {
      const without = yield* this.validate(root.with(new Map(fields.map((field) => [field, ABSENT]))));
      const second = yield* this.compare(without);
      if (second !== "same") likeness = second;
    }
    if (likeness !== "different") {
      for (const field of fields) verdicts[likeness === "same" ? "ignored" : "unsure"].push(field);
    } else if (fields.length > 1) {
      for (const group of split(fields)) yield* this.sort(root, group, verdicts);
    }
  }
}

/** No schema for data takes a function. One that takes anything, or makes text of it, shows the mark in its output. */
function nonsense(index: number): unknown {
  const mark = (): string => `ackord-probe-${index}`;
  return Object.assign(() => {}, { toString: mark, toJSON: mark });
}

function passedOn(fields: readonly Field[], output: unknown): Set<Field> {
  const texts = [...valuesIn(output)].filter(
    (value) => typeof value === "string" || typeof value === "function",
  );
  const marks = [...texts.join().matchAll(MARKS)];
  return new Set(marks.flatMap(([, index]) => fields[Number(index)] ?? []));
}

/** A union reports its issue at the object, so an issue also blames a field that is the only altered one below it. */
function blamed(fields: readonly Field[], issues: readonly StandardSchemaV1.Issue[]): Set<Field> {
  const below = new Map<string, Field[]>();
  for (const field of fields) {
    let place = "";
    for (const key of field.path) {
      place += `\0${String(key)}`;
      if (!below.get(place)?.push(field)) below.set(place, [field]);
    }
  }
  return new Set(
    issues.flatMap(({ path = [] }) => {
      const keys = Array.from(path, (step) => `\0${String(typeof step === "object" ? step.key : step)}`);
      const found = below.get(keys.join(""));
      return found?.length === 1 ? found : [];
    }),
  );
}

/** By name first, so that one validation settles a field for all the items of a list. */
function split(fields: readonly Field[]): Field[][] {
  const names = [...new Set(fields.map(({ key }) => key))];
  const firstNames = new Set(names.slice(0, names.length / 2));
  const isFirst = (field: Field, at: number): boolean =>
    names.length > 1 ? firstNames.has(field.key) : at < fields.length / 2;
  return [fields.filter(isFirst), fields.filter((field, at) => !isFirst(field, at))];
}
