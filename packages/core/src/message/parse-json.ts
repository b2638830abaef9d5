import { randomUUID } from "node:crypto";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { MAX_DEPTH, tooDeep } from "./json-depth.js";

type Container = Record<PropertyKey, unknown>;
type Result = StandardSchemaV1.Result<unknown>;

/** The time to read an integer grows faster than its length. */
const MAX_DIGITS = 1_000;

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Like `JSON.parse`, but an integer that a number would change comes as a `bigint`, and the depth is limited. */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  // Walking the result costs far less than scanning the text.
  return hasLargeNumber(value, 0) ? parseExactly(text) : value;
}

function hasLargeNumber(value: unknown, depth: number): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== "object" || value === null) return false;
  if (depth === MAX_DEPTH) throw tooDeep();
  let found = false;
  if (Array.isArray(value)) for (const item of value) found = hasLargeNumber(item, depth + 1) || found;
  else for (const key in value) found = hasLargeNumber((value as Container)[key], depth + 1) || found;
  return found;
}

/** Node 20 does not show a reviver the source, so the integers pass through the parser as marked strings. */
function parseExactly(text: string): unknown {
  const mark = randomUUID();
  const marked = text.replace(STRING_OR_NUMBER, (token) => {
    const digits = /^(-?\d{16,})(?:\.0+)?$/.exec(token)?.[1];
    if (digits === undefined) return token;
    if (digits.length > MAX_DIGITS) throw new RangeError(`an integer has more than ${MAX_DIGITS} digits`);
    const integer = BigInt(digits);
    return printsAs(integer) && isExact(integer) ? token : `"${mark}${digits}"`;
  });
  return JSON.parse(marked, (_, value: unknown) =>
    typeof value === "string" && value.startsWith(mark) ? BigInt(value.slice(mark.length)) : value,
  );
}

/** Whether JavaScript writes the nearest number with these digits, as it writes 2 ** 64 with zeros at the end. */
function printsAs(integer: bigint): boolean {
  return String(Number(integer)) === String(integer);
}

function isExact(integer: bigint): boolean {
  const number = Number(integer);
  return Number.isFinite(number) && BigInt(number) === integer;
}

/**
 * Validates a decoded payload, which it may change. A large integer may have been a number to its producer, and only
 * the schema can tell. So where that refuses a `bigint` that a number says just as well, it is offered the number.
 */
export function validateDecoded(schema: StandardSchemaV1, value: unknown): Result | Promise<Result> {
  const result = schema["~standard"].validate(value);
  if ("then" in result) return Promise.resolve(result).then((later) => withNumbers(schema, value, later));
  return withNumbers(schema, value, result);
}

function withNumbers(schema: StandardSchemaV1, value: unknown, result: Result): Result | Promise<Result> {
  if (!result.issues) return result;
  const root = { value };
  let isChanged = false;
  const issues = result.issues.map((issue) => {
    const keys = ["value", ...(issue.path ?? []).map((step) => (typeof step === "object" ? step.key : step))];
    const key = keys.pop() as PropertyKey;
    const parent = keys.reduce<Container>((at, step) => Object(at[step]) as Container, root);
    isChanged = narrow(parent, key, 0) || isChanged;
    if (typeof parent[key] !== "bigint") return issue;
    return { path: issue.path, message: `${issue.message}, since a number would round this integer` };
  });
  return isChanged ? validateDecoded(schema, root.value) : { issues };
}

/** It goes on down, since a union reports its issue at the object and not at the field. */
function narrow(parent: Container, key: PropertyKey, depth: number): boolean {
  const value = parent[key];
  if (typeof value === "bigint") {
    const isLarge = !Number.isSafeInteger(Number(value));
    return isLarge && (printsAs(value) || isExact(value)) && Reflect.set(parent, key, Number(value));
  }
  const isJson = Array.isArray(value) || (value instanceof Object && value.constructor === Object);
  if (!isJson || depth === MAX_DEPTH) return false;
  return Object.keys(value).filter((inner) => narrow(value as Container, inner, depth + 1)).length > 0;
}
