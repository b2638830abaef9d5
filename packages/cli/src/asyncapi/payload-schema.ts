import type { MessageType } from "@ackord/core";
import { messageOf } from "../command-error.js";

/** The part of Standard JSON Schema that describes what a schema accepts, which is what goes on the wire. */
interface Convertible {
  readonly vendor: string;
  readonly jsonSchema?: { input(options: { target: string; libraryOptions?: object }): object };
}

/** Lets a field that JSON Schema cannot describe, such as a `Date`, be anything, and keeps the rest. */
const LENIENT: ReadonlyMap<string, object> = new Map<string, object>([
  ["zod", { unrepresentable: "any" }],
  ["valibot", { errorMode: "ignore" }],
  ["arktype", { fallback: ({ base }: { base: object }) => base }],
]);

/** The JSON Schema of a type's payload, to stand at `pointer`. One that cannot be made allows anything. */
export function payloadSchema(
  type: Pick<MessageType, "type" | "schema"> & Partial<Pick<MessageType, "codec">>,
  pointer: string,
  warn: (problem: string) => void,
): object {
  if (type.codec?.contentType === "application/octet-stream") return { type: "string", format: "binary" };
  const { vendor, jsonSchema }: Convertible = type.schema["~standard"];
  try {
    if (!jsonSchema) throw new Error(`its ${vendor} schema does not implement Standard JSON Schema`);
    const made = jsonSchema.input({ target: "draft-07", libraryOptions: LENIENT.get(vendor) });
    const { $schema: _, $id: __, id: ___, $ref, ...rest } = made as Record<string, unknown>;
    // Draft 7 ignores whatever stands beside a `$ref`, such as the definitions that it points to.
    const schema = $ref ? { allOf: [{ $ref }], ...rest } : rest;
    // References within a schema start from its own root, which is now inside the document.
    return JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
      key === "$ref" && typeof value === "string" ? value.replace(/^#/, pointer) : value,
    ) as object;
  } catch (error) {
    warn(`The payload of "${type.type}" is not described: ${messageOf(error)}`);
    return {};
  }
}
