import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { isPlainObject } from "../containers.js";

/** The parts of a JSON Schema that name fields. */
interface Shape {
  readonly type?: unknown;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly items?: Shape;
  readonly prefixItems?: unknown;
  readonly anyOf?: readonly Shape[];
}

const shapes = new WeakMap<StandardSchemaV1, Shape>();

/**
 * Whether the schema's own description of its input, as JSON Schema, names every field of this one. It is only a
 * short cut for a schema that transforms: where there is no description, or a choice of objects, it gives false.
 */
export function namesEveryField(schema: StandardSchemaV1, input: unknown): boolean {
  let shape = shapes.get(schema);
  if (!shape) shapes.set(schema, (shape = describe(schema)));
  return isNamed(input, shape);
}

function describe(schema: StandardSchemaV1): Shape {
  try {
    const { jsonSchema } = schema["~standard"] as Partial<StandardJSONSchemaV1.Props>;
    return jsonSchema?.input({ target: "draft-2020-12", libraryOptions: { unrepresentable: "any" } }) ?? {};
  } catch {
    return {};
  }
}

function isNamed(value: unknown, shape: Shape): boolean {
  if (typeof value !== "object" || value === null) return true;
  const { properties, items, prefixItems, anyOf } = shape;
  if (anyOf) {
    const [only, other] = anyOf.filter(({ type }) => type !== "null");
    return only !== undefined && other === undefined && isNamed(value, only);
  }
  if (Array.isArray(value)) return !!items && !prefixItems && value.every((item) => isNamed(item, items));
  if (!properties || !isPlainObject(value)) return false;
  for (const name in value) {
    if (!Object.hasOwn(properties, name) || !isNamed(value[name], properties[name] as Shape)) return false;
  }
  return true;
}
