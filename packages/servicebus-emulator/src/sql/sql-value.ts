/** Why an expression cannot be parsed, or cannot be evaluated for one message. */
export class SqlError extends Error {}

/** What JavaScript has no primitive for. Times and spans are in milliseconds. */
export type Boxed =
  | { readonly type: "date" | "time span"; readonly value: number }
  | { readonly type: "GUID"; readonly value: string }
  /** Such as binary: it exists and can be copied, and no operator takes it. */
  | { readonly type: "opaque value"; readonly value: unknown };

/** An integer is a `bigint`, and a `number` is a double. */
export type Known = bigint | number | string | boolean | Boxed;

/** `undefined` is SQL's unknown, which a missing property gives. Operators take `null` as unknown too. */
export type SqlValue = Known | null | undefined;

export type NamedValues = readonly (readonly [string, Known])[];

export type Comparison = "=" | "<>" | "!=" | "<" | "<=" | ">" | ">=";
export type Arithmetic = "+" | "-" | "*" | "/" | "%";

/** What a property can hold, so that no expression builds more. */
const MAX_STRING_LENGTH = 32 * 1024;
const MAX_TIME = 8.64e15;

export function isKnown(value: SqlValue): value is Known {
  return value !== undefined && value !== null;
}

export function typeOf(value: Known): string {
  if (typeof value === "object") return value.type;
  return typeof value === "bigint" ? "number" : typeof value;
}

export function compare(operator: Comparison, left: Known, right: Known): boolean {
  const type = typeOf(left);
  const testsEquality = ["=", "<>", "!="].includes(operator);
  if (type !== typeOf(right) || type === "opaque value" || (type === "boolean" && !testsEquality)) {
    throw mismatch(operator, left, right);
  }
  // An integer beside a double becomes one. The cast is for `<`, which orders strings and bigints too.
  const plain = typeof left === typeof right ? unbox : Number;
  const [a, b] = [plain(left), plain(right)] as [number, number];
  if (testsEquality) return (a === b) === (operator === "=");
  if (operator === "<") return a < b;
  if (operator === ">") return a > b;
  return operator === "<=" ? a <= b : a >= b;
}

/** As in C#: integers divide whole and wrap at 64 bits, and `+` joins a string with anything. */
export function calculate(operator: Arithmetic, left: Known, right: Known): Known {
  if (typeof left === "bigint" && typeof right === "bigint") {
    if (right === 0n && (operator === "/" || operator === "%")) throw new SqlError("Division by zero.");
    return BigInt.asIntN(64, apply(operator, left, right));
  }
  const types = `${typeOf(left)} ${operator} ${typeOf(right)}`;
  if (types === `number ${operator} number`) return apply(operator, Number(left), Number(right));
  if (operator === "+" && types.includes("string") && !types.includes("opaque")) return join(left, right);
  const type = TIME_RESULTS.get(types);
  if (!type) throw mismatch(operator, left, right);
  return timeValue(type, apply(operator, Number(unbox(left)), Number(unbox(right))));
}

const TIME_RESULTS = new Map<string, "date" | "time span">([
  ["date - date", "time span"],
  ["date + time span", "date"],
  ["date - time span", "date"],
  ["time span + time span", "time span"],
  ["time span - time span", "time span"],
]);

export function applySign(operator: "+" | "-", operand: Known): Known {
  const type = typeOf(operand);
  if (type !== "number" && type !== "time span") throw mismatch(operator, operand);
  return calculate(operator, type === "number" ? 0n : timeValue(type, 0), operand);
}

export function timeValue(type: "date" | "time span", milliseconds: number): Boxed {
  if (Math.abs(milliseconds) <= MAX_TIME) return { type, value: Math.round(milliseconds) };
  throw new SqlError(`The ${type} is invalid or out of range.`);
}

export function requireString(role: string, value: Known): string {
  if (typeof value === "string") return value;
  throw new SqlError(`${role} must be a string, and is of the type ${typeOf(value)}.`);
}

export function asText(value: Known): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  return typeof value === "object" && value.type === "date"
    ? new Date(value.value).toISOString()
    : String(unbox(value));
}

function join(left: Known, right: Known): string {
  const joined = asText(left) + asText(right);
  if (joined.length <= MAX_STRING_LENGTH) return joined;
  throw new SqlError(`A string may have at most ${MAX_STRING_LENGTH} characters.`);
}

function apply<Operand extends bigint | number>(operator: Arithmetic, a: Operand, b: Operand): Operand;
function apply(operator: Arithmetic, a: number, b: number): number {
  if (operator === "+") return a + b;
  if (operator === "-") return a - b;
  if (operator === "*") return a * b;
  return operator === "/" ? a / b : a % b;
}

function unbox(value: Known): unknown {
  return typeof value === "object" ? value.value : value;
}

function mismatch(operator: string, ...operands: Known[]): SqlError {
  return new SqlError(
    `The operator '${operator}' cannot be applied to ${operands.map(typeOf).join(" and ")}.`,
  );
}
