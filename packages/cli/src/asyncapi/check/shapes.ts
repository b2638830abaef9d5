/** A JSON Schema, or a part of one. */
export type Schema = boolean | Keywords;

// oxlint-disable-next-line typescript/no-explicit-any -- each keyword has a type of its own, and comes from a file.
export type Keywords = Readonly<Record<string, any>>;

/** One of the kinds of value that a schema accepts. It has one `type`, and no `$ref`, `enum`, `allOf`, `anyOf` or `oneOf`. */
export type Shape = Keywords & { readonly type: string };

const EVERY_TYPE = ["null", "boolean", "number", "string", "array", "object"];
const MAX_SHAPES = 100_000;
const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];
const SUBSCHEMAS = ["items", "additionalItems", "additionalProperties", "propertyNames"];
/** A value must meet each of these that is given, so a shape has a list of them. */
export const CONDITIONS: readonly string[] = [
  "pattern",
  "format",
  "multipleOf",
  "contentEncoding",
  "contentMediaType",
  "not",
  "if",
  "then",
  "else",
  "contains",
  "dependencies",
  "patternProperties",
];

/** Reads the schemas of one document, so that two ways to write the same thing come out the same. */
export class Shapes {
  readonly #document: unknown;
  readonly #known = new Map<Schema, Shape[]>();
  readonly #merged = new Map<Schema, Map<Schema, Schema>>();

  constructor(document: unknown) {
    this.#document = document;
  }

  of(schema: Schema): Shape[] {
    const known = this.#known.get(schema);
    if (known) return known;
    // A schema that is one of its own alternatives adds nothing by that.
    this.#known.set(schema, []);
    const shapes = schema === false ? [] : this.#expand(schema === true ? {} : schema);
    this.#known.set(schema, shapes);
    return shapes;
  }

  /** What a bare reference leads to, or else the schema itself. */
  resolve(schema: Schema): Schema {
    const isBare = typeof schema === "object" && Object.keys(schema).join() === "$ref";
    return isBare ? this.#find(schema["$ref"]) : schema;
  }

  #expand({ $ref, allOf = [], anyOf, oneOf, enum: values, type, ...rest }: Keywords): Shape[] {
    const keywords = { ...rest };
    for (const name of CONDITIONS) if (name in rest) keywords[name] = [rest[name]];
    const constant = (value: unknown): Shape => ({
      type: typeOf(value),
      ...(value !== null && { const: value }),
    });
    const ofType = (name: string): Shape[] =>
      name === "boolean" ? [true, false].map(constant) : [{ type: name }];
    const types = ([type ?? EVERY_TYPE].flat() as string[]).flatMap(ofType);
    const listed: unknown[] | undefined = "const" in rest ? [rest["const"]] : values;
    delete keywords["const"];
    const parts: Shape[][] = [
      ...(listed ? [listed.map(constant)] : []),
      ...(typeof $ref === "string" ? [this.of(this.#find($ref))] : []),
      ...(allOf as Schema[]).map((each) => this.of(each)),
      ...[anyOf, oneOf].flatMap((list?: Schema[]) => (list ? [list.flatMap((each) => this.of(each))] : [])),
    ];
    return parts.reduce(
      (shapes, part) => {
        const both = shapes.flatMap((one) => part.flatMap((other) => this.#both(one, other)));
        if (both.length > MAX_SHAPES) throw new RangeError("a schema has too many alternatives");
        return both;
      },
      types.map((shape) => ({ ...keywords, ...shape })),
    );
  }

  /** The values that fit two shapes, if there are any. */
  #both(one: Shape, other: Shape): Shape[] {
    if (kindOf(one) !== kindOf(other)) return [];
    if ("const" in one && "const" in other && JSON.stringify(one["const"]) !== JSON.stringify(other["const"]))
      return [];
    const both: Record<string, unknown> = { ...other, ...one };
    for (const name of Object.keys(one).filter((each) => Object.hasOwn(other, each))) {
      const [first, second] = [one[name], other[name]];
      if (LOWER_BOUNDS.includes(name)) both[name] = Math.max(first, second);
      else if (UPPER_BOUNDS.includes(name)) both[name] = Math.min(first, second);
      else if (name === "required" || CONDITIONS.includes(name)) both[name] = [...first, ...second];
      else if (SUBSCHEMAS.includes(name) && ![first, second].some(Array.isArray))
        both[name] = this.#allOf(first, second);
      else if (name === "properties") {
        const shared = Object.keys(first).filter((field) => Object.hasOwn(second, field));
        both[name] = {
          ...first,
          ...second,
          ...Object.fromEntries(shared.map((field) => [field, this.#allOf(first[field], second[field])])),
        };
      }
    }
    return [{ ...both, type: other.type === "integer" ? other.type : one.type }];
  }

  /** The same object for the same two, by which a comparison knows that it has come round. */
  #allOf(one: Schema, other: Schema): Schema {
    const withOne = this.#merged.get(one) ?? new Map<Schema, Schema>();
    this.#merged.set(one, withOne);
    if (!withOne.has(other)) withOne.set(other, one === other ? one : { allOf: [one, other] });
    return withOne.get(other) as Schema;
  }

  #find(ref: string): Schema {
    const steps = decodeURIComponent(ref)
      .split("/")
      .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    const found =
      steps.shift() === "#"
        ? steps.reduce((at, step) => (at as Keywords | undefined)?.[step], this.#document)
        : undefined;
    if (found === undefined) throw new RangeError(`the reference "${ref}" leads nowhere`);
    return found as Schema;
  }
}

/** Its type, with integers counted as numbers. */
export function kindOf({ type }: Shape): string {
  return type === "integer" ? "number" : type;
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  if (Number.isInteger(value)) return "integer";
  return Array.isArray(value) ? "array" : typeof value;
}
