import { isDeepStrictEqual } from "node:util";
import { CONDITIONS, kindOf, type Shape } from "./shapes.js";

const SIZES: Readonly<Record<string, string>> = { string: "Length", array: "Items", object: "Properties" };
/** The conditions that bear on one kind of value only. */
const ONLY_FOR: Readonly<Record<string, string>> = {
  pattern: "string",
  format: "string",
  contentEncoding: "string",
  contentMediaType: "string",
  multipleOf: "number",
  contains: "array",
  dependencies: "object",
  patternProperties: "object",
};

/** What `to` asks of a value that one which fits `from` may not meet. Both are of one kind, and fields and items are left out. */
export function addedConstraints(from: Shape, to: Shape): string[] {
  const kind = kindOf(from);
  const added = kind === "number" ? addedToNumber(from, to) : addedToSize(from, to);
  if (kind === "array" && to["uniqueItems"] && !from["uniqueItems"]) added.push("uniqueItems");
  for (const name of CONDITIONS.filter((each) => (ONLY_FOR[each] ?? kind) === kind)) {
    for (const condition of (to[name] ?? []) as unknown[])
      if (!meets(from, name, condition)) added.push(`${name} ${JSON.stringify(condition)}`);
  }
  return added;
}

function meets(from: Shape, name: string, condition: unknown): boolean {
  const had = (from[name] ?? []) as unknown[];
  if (had.some((each) => isDeepStrictEqual(each, condition))) return true;
  if (name === "pattern") return "const" in from && new RegExp(String(condition)).test(String(from["const"]));
  if (name !== "multipleOf") return false;
  const steps = [...had, from["const"] ?? (from.type === "integer" ? 1 : NaN)] as number[];
  return steps.some((step) => Number.isInteger(step / (condition as number)));
}

function addedToNumber(from: Shape, to: Shape): string[] {
  if (to.type === "integer" && from.type !== "integer") return ["whole numbers"];
  const added: string[] = [];
  for (const sign of [1, -1] as const) {
    const [had, has] = [boundOf(from, sign), boundOf(to, sign)];
    const isTighter = has.at > had.at || (has.at === had.at && has.isOpen && !had.isOpen);
    if (isTighter)
      added.push(
        `${(sign === 1 ? ["at least", "more than"] : ["at most", "less than"])[Number(has.isOpen)]} ${sign * has.at}`,
      );
  }
  return added;
}

/** The lower bound, or with -1 the upper one as the lower bound of the negated numbers. */
function boundOf(shape: Shape, sign: 1 | -1): { readonly at: number; readonly isOpen: boolean } {
  const [closedName, openName] =
    sign === 1 ? ["minimum", "exclusiveMinimum"] : ["maximum", "exclusiveMaximum"];
  const closed = sign * (shape["const"] ?? shape[closedName] ?? -sign * Infinity);
  const open = sign * (shape[openName] ?? -sign * Infinity);
  // One library states that an integer is a safe one, and another leaves it unsaid.
  if (shape.type === "integer")
    return { at: Math.max(Math.ceil(closed), Math.floor(open) + 1, Number.MIN_SAFE_INTEGER), isOpen: false };
  return { at: Math.max(closed, open), isOpen: open >= closed && Number.isFinite(open) };
}

function addedToSize(from: Shape, to: Shape): string[] {
  const size = SIZES[from.type];
  if (!size) return [];
  const [[fromLeast, fromMost], [least, most]] = [sizesOf(from, size), sizesOf(to, size)];
  return [
    ...(least > fromLeast ? [`min${size} ${least}`] : []),
    ...(most < fromMost ? [`max${size} ${most}`] : []),
  ];
}

function sizesOf(shape: Shape, size: string): [number, number] {
  if (typeof shape["const"] === "string") {
    const { length } = Array.from(shape["const"]);
    return [length, length];
  }
  return [shape[`min${size}`] ?? 0, shape[`max${size}`] ?? Infinity];
}
