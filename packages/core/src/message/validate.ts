import type { StandardSchemaV1 } from "@standard-schema/spec";
import { z } from "zod";

type Result = StandardSchemaV1.Result<unknown>;

/** The kinds of zod schema and check that run the application's code, or hide what they are. */
const MAY_BE_ASYNCHRONOUS = new Set<unknown>(["custom", "transform", "lazy", "promise"]);

const verdicts = new WeakMap<object, boolean>();

/**
 * Runs a schema, and gives a promise only if it is asynchronous.
 *
 * Zod's own `validate` makes a synchronous try first, and drops the promise of the step that ends it. If that step
 * rejects, the process ends. So a zod schema that may have such a step is run through `_zod`, the interface of
 * `zod/v4/core`, which alone can allow promises without always giving one.
 */
export function validate(schema: StandardSchemaV1, value: unknown): Result | Promise<Result> {
  if (!isZod(schema) || !mayBeAsynchronous(schema)) return schema["~standard"].validate(value);
  const context = { async: true };
  const toResult = ({ issues, value: output }: z.core.ParsePayload): Result =>
    issues.length === 0
      ? { value: output }
      : { issues: issues.map((issue) => z.core.util.finalizeIssue(issue, context, z.core.config())) };
  try {
    const parsed = schema._zod.run({ value, issues: [] }, context);
    return "then" in parsed ? parsed.then(toResult) : toResult(parsed);
  } catch (error) {
    // As from zod's own: a step that throws is the schema's failure, and no verdict on the value.
    return Promise.reject(error as Error);
  }
}

/** False only for a schema that is known to make each field of its output from that field alone, or from a default. */
export function mayTransform(schema: StandardSchemaV1): boolean {
  return !isZod(schema) || mayBeAsynchronous(schema);
}

function isZod(value: unknown): value is z.core.$ZodType {
  return typeof value === "object" && value !== null && "_zod" in value;
}

function mayBeAsynchronous(schema: z.core.$ZodType): boolean {
  let verdict = verdicts.get(schema);
  if (verdict === undefined) verdicts.set(schema, (verdict = hasUserCode(schema, new Set())));
  return verdict;
}

function hasUserCode(part: unknown, seen: Set<unknown>): boolean {
  if (!isZod(part) || seen.has(part)) return false;
  seen.add(part);
  const definition: Record<string, unknown> = part._zod.def as never;
  const { type, check, transform, shape = {} } = definition;
  if (MAY_BE_ASYNCHRONOUS.has(type) || MAY_BE_ASYNCHRONOUS.has(check) || transform) return true;
  // Reading `defaultValue` would call the application's function for it.
  const inner = Object.keys(definition).flatMap((name) => (name === "defaultValue" ? [] : definition[name]));
  return [...inner, ...Object.values(shape as object)].some((each) => hasUserCode(each, seen));
}
