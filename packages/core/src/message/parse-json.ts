import type { StandardSchemaV1 } from "@standard-schema/spec";
import { parse } from "lossless-json";
import { MAX_DEPTH, tooDeep } from "./json-depth.js";
import { validate } from "./validate.js";

type Container = Record<PropertyKey, unknown>;
type Result = StandardSchemaV1.Result<unknown>;

/** The time to read an integer grows faster than its length. */
const MAX_DIGITS = 1_000;

/** Each round may mend what the one before uncovered, as in a union. */
const MAX_ROUNDS = 8;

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

/** Of two fields with one name the last counts, as it does for `JSON.parse`. */
function parseExactly(text: string): unknown {
  return parse(text, undefined, { parseNumber, onDuplicateKey: ({ newValue }) => newValue });
}

function parseNumber(token: string): number | bigint {
  const digits = /^(-?\d{16,})(?:\.0+)?$/.exec(token)?.[1];
  if (digits === undefined) return Number(token);
  if (digits.length > MAX_DIGITS) throw new RangeError(`an integer has more than ${MAX_DIGITS} digits`);
  const integer = BigInt(digits);
  return printsAs(integer) && isExact(integer) ? Number(integer) : integer;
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
 * Validates a decoded payload, which it may change. JSON does not say whether an integer was a number or a `bigint` to
 * its producer, and only the schema can tell. So where that refuses one form, it is offered the other, if that says the same.
 */
export function validateDecoded(
  schema: StandardSchemaV1,
  value: unknown,
  round = 1,
): Result | Promise<Result> {
  const result = validate(schema, value);
  if ("then" in result)
    return Promise.resolve(result).then((later) => withOtherForms(schema, value, later, round));
  return withOtherForms(schema, value, result, round);
}

function withOtherForms(
  schema: StandardSchemaV1,
  value: unknown,
  result: Result,
  round: number,
): Result | Promise<Result> {
  if (!result.issues) return result;
  const root = { value };
  let isChanged = false;
  const issues = result.issues.map((issue) => {
    const keys = ["value", ...(issue.path ?? []).map((step) => (typeof step === "object" ? step.key : step))];
    const key = keys.pop() as PropertyKey;
    const parent = keys.reduce<Container>((at, step) => Object(at[step]) as Container, root);
    isChanged = widen(parent, key, issue) || narrow(parent, key, 0) || isChanged;
    const refused = parent[key];
    if (typeof refused !== "bigint" || isExact(refused)) return issue;
    return { path: issue.path, message: `${issue.message}, since a number would round this integer` };
  });
  return isChanged && round < MAX_ROUNDS ? validateDecoded(schema, root.value, round + 1) : { issues };
}

/** Only a schema that asks for a `bigint` gets one, since arithmetic in any other would throw. */
function widen(parent: Container, key: PropertyKey, issue: StandardSchemaV1.Issue): boolean {
  const value = parent[key];
  if (!Number.isInteger(value) || !printsAs(BigInt(value as number))) return false;
  const wanted = "expected" in issue ? String(issue.expected) : issue.message;
  return /bigint/i.test(wanted) && Reflect.set(parent, key, BigInt(value as number));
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
