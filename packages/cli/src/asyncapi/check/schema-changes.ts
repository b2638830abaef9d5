import { isDeepStrictEqual } from "node:util";
import { COMPUTED } from "./computed-defaults.js";
import { addedConstraints } from "./constraints.js";
import { kindOf, type Schema, type Shape, type Shapes } from "./shapes.js";

/** A way in which a value of one schema is refused or misread by another. */
export interface SchemaChange {
  readonly kind: "renamed" | "removed" | "required" | "narrowed" | "default";
  /** Field names, with `[]` for any item and `*` for any key. */
  readonly path: readonly string[];
  readonly text: string;
}

const MAX_LISTED = 8;

/** Finds what happens to the values of one document's schemas when another's read them. */
export class SchemaComparison {
  readonly #from: Shapes;
  readonly #to: Shapes;
  readonly #onlyRefusals: boolean;
  readonly #known = new Map<Schema, Map<Schema, SchemaChange[]>>();

  /** With `onlyRefusals`, a field that is dropped or gets another default does not count. */
  constructor(from: Shapes, to: Shapes, onlyRefusals: boolean) {
    this.#from = from;
    this.#to = to;
    this.#onlyRefusals = onlyRefusals;
  }

  changes(writer: Schema, reading: Schema): SchemaChange[] {
    const [from, to] = [this.#from.resolve(writer), this.#to.resolve(reading)];
    const known = this.#known.get(from) ?? new Map<Schema, SchemaChange[]>();
    this.#known.set(from, known);
    const earlier = known.get(to);
    if (earlier) return earlier;
    // A recursive schema comes here again, and its changes are reported where it first appears.
    known.set(to, []);
    const readers = this.#to.of(to);
    const lost: Shape[] = [];
    const found = this.#from.of(from).flatMap((shape) => {
      const fitting = readers.filter((reader) => this.#mayRead(shape, reader));
      if (fitting.length === 0) lost.push(shape);
      const [nearest = []] = fitting
        .map((reader) => this.#ofShape(shape, reader))
        .sort((one, other) => one.length - other.length);
      return nearest;
    });
    if (lost.length > 0) {
      const names = [...new Set(lost.map((shape) => this.#describe(shape)))];
      const more = names.length > MAX_LISTED ? ` and ${names.length - MAX_LISTED} more` : "";
      found.unshift({
        kind: "narrowed",
        path: [],
        text: `does not accept ${names.slice(0, MAX_LISTED).join(", ")}${more}`,
      });
    }
    const distinct = [...new Map(found.map((change) => [JSON.stringify(change), change])).values()];
    known.set(to, distinct);
    return distinct;
  }

  /** Among a union's objects, only one with the same tag is the counterpart. */
  #mayRead(shape: Shape, reader: Shape): boolean {
    if (kindOf(shape) !== kindOf(reader)) return false;
    if ("const" in reader) return isDeepStrictEqual(shape["const"], reader["const"]);
    const tags = tagsOf(this.#to, reader);
    return [...tagsOf(this.#from, shape)].every(([name, tag]) => (tags.get(name) ?? tag) === tag);
  }

  #describe(shape: Shape): string {
    if ("const" in shape) return JSON.stringify(shape["const"]);
    const tags = [...tagsOf(this.#from, shape)].map(([name, tag]) => `${name} ${tag}`);
    if (tags.length > 0) return `an object with ${tags.join(" and ")}`;
    return shape.type === "null" ? "null" : `every ${shape.type}`;
  }

  #ofShape(from: Shape, to: Shape): SchemaChange[] {
    const own = addedConstraints(from, to).map((each): SchemaChange => ({
      kind: "narrowed",
      path: [],
      text: `asks for ${each}`,
    }));
    if (from.type === "object") return [...own, ...this.#ofFields(from, to)];
    return from.type === "array" ? [...own, ...this.#ofItems(from, to)] : own;
  }

  #ofFields(from: Shape, to: Shape): SchemaChange[] {
    const [had, has] = [fieldsOf(from), fieldsOf(to)];
    const others: Schema = to["additionalProperties"] ?? true;
    // Ackord does not send a field that the schema ignores, so only a schema that describes other fields has any.
    const hadOthers: Schema = from["additionalProperties"] ?? (had.size === 0 && !from["properties"]);
    const added = [...has.keys()].filter((name) => !had.has(name));
    const changes: SchemaChange[] = [];
    const report = (kind: SchemaChange["kind"], name: string, text: string): void =>
      void changes.push({ kind, path: [name], text });

    for (const [name, field] of had) {
      const reader = has.get(name);
      if (reader !== undefined) {
        changes.push(...this.#within(name, field, reader));
        const [before, now] = [defaultOf(this.#from, field), defaultOf(this.#to, reader)];
        const mayBeLeftOut = !isRequired(from, name) && !isRequired(to, name);
        if (
          !this.#onlyRefusals &&
          mayBeLeftOut &&
          before !== now &&
          !(before && now === JSON.stringify(COMPUTED))
        )
          report(
            "default",
            name,
            `reads as ${now ?? "missing"} when it is left out, where it read as ${before ?? "missing"}`,
          );
      } else if (this.#onlyRefusals)
        changes.push(
          ...(others === false
            ? [{ kind: "narrowed", path: [name], text: "is not accepted" } as const]
            : this.#within(name, field, others)),
        );
      else if (
        has.size === 0 &&
        to["additionalProperties"] !== false &&
        (!to["properties"] || "additionalProperties" in to)
      )
        changes.push(...this.#within(name, field, others));
      else {
        const twin = added.find((other) => this.changes(field, has.get(other) as Schema).length === 0);
        if (twin === undefined) report("removed", name, "is removed");
        else
          report("renamed", name, `is removed, or renamed to "${added.splice(added.indexOf(twin), 1)[0]}"`);
      }
    }
    for (const name of new Set<string>(to["required"]))
      if (!isRequired(from, name) && (had.has(name) || !has.has(name) || added.includes(name)))
        report("required", name, "is required");
    if (hadOthers === false) return changes;

    const isRecord = had.size === 0;
    if (isRecord)
      for (const name of added) changes.push(...this.#within(name, hadOthers, has.get(name) as Schema));
    if (others === false || (!this.#onlyRefusals && to["properties"] && !("additionalProperties" in to)))
      report("narrowed", "*", "is not kept, unless the schema names it");
    else changes.push(...this.#within("*", hadOthers, others));
    if (to["propertyNames"] !== undefined)
      changes.push(
        ...this.#within("(keys)", from["propertyNames"] ?? ANY_TEXT, to["propertyNames"]).filter(
          () => isRecord,
        ),
      );
    return changes;
  }

  #ofItems(from: Shape, to: Shape): SchemaChange[] {
    const listed = Math.max(...[from, to].map(({ items }) => (Array.isArray(items) ? items.length : 0)));
    return Array.from({ length: Math.min(listed + 1, from["maxItems"] ?? Infinity) }).flatMap((_, at) =>
      this.#within(at < listed ? `[${at}]` : "[]", itemOf(from, at), itemOf(to, at)),
    );
  }

  #within(step: string, from: Schema, to: Schema): SchemaChange[] {
    return this.changes(from, to).map((change) => ({ ...change, path: [step, ...change.path] }));
  }
}

const ANY_TEXT: Schema = { type: "string" };

function fieldsOf(shape: Shape): Map<string, Schema> {
  return new Map(Object.entries<Schema>(shape["properties"] ?? {}));
}

function isRequired(shape: Shape, name: string): boolean {
  return ((shape["required"] ?? []) as string[]).includes(name);
}

function itemOf({ items, additionalItems }: Shape, at: number): Schema {
  return (Array.isArray(items) ? (items[at] ?? additionalItems) : items) ?? true;
}

/** As JSON. */
function defaultOf(shapes: Shapes, field: Schema): string | undefined {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return JSON.stringify(shapes.of(field).find((shape) => "default" in shape)?.["default"], sorted);
}

/** The required fields that have one possible value, which is given as JSON. */
function tagsOf(shapes: Shapes, shape: Shape): Map<string, string> {
  const tags = new Map<string, string>();
  for (const [name, field] of shape.type === "object" ? fieldsOf(shape) : []) {
    const [only, other] = shapes.of(field);
    if (only && !other && "const" in only && isRequired(shape, name))
      tags.set(name, JSON.stringify(only["const"]));
  }
  return tags;
}
