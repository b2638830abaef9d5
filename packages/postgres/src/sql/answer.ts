import { StoreError } from "@ackord/core";
import type { Row } from "../database.js";

/*
 * A library's plugins, hooks and parsers may rename columns, reshape rows and convert values. So the store asks for
 * each result as one piece of text, which holds the rows as JSON and is found by its prefix, wherever it has been put.
 */
export const ANSWER_PREFIX = "ackord:";
const MAX_DEPTH = 4;

/** Turns a SELECT, or a change with RETURNING, into a statement for {@link readAnswer}. It may start with WITH. */
export function askForRows(statement: string): string {
  // A WITH that changes rows is only allowed at the top.
  const start = mainStatementAt(statement);
  const before = start === 0 ? "with" : `${statement.slice(0, start)},`;
  return `${before} ackord_rows as (${statement.slice(start)}
    ) select '${ANSWER_PREFIX}' || coalesce(json_agg(ackord_rows)::text, '[]') as answer from ackord_rows`;
}

/** Like {@link askForRows} for one row of expressions, and cheaper to plan. They are evaluated in order. */
export function askForRow(columns: Readonly<Record<string, string>>): string {
  const pairs = Object.entries(columns).map(([name, expression]) => `'${name}', ${expression}`);
  return `select '${ANSWER_PREFIX}[' || json_build_object(${pairs.join(", ")})::text || ']' as answer`;
}

/** The rows in a library's result. It throws if they are not there, since no rows would be an answer too. */
export function readAnswer(result: unknown): Row[] {
  const text = findText(result, 0);
  try {
    if (text !== undefined) return JSON.parse(text.slice(ANSWER_PREFIX.length)) as Row[];
  } catch {
    // The parser's error would quote the rows.
  }
  throw changedByLibrary(text === undefined ? "dropped a column of" : "changed");
}

/** The text of a statement that has put {@link ANSWER_PREFIX} before it. */
export function readText(result: unknown): string {
  const text = findText(result, 0);
  if (text === undefined) throw changedByLibrary("dropped a column of");
  return text.slice(ANSWER_PREFIX.length);
}

export function changedByLibrary(how: string): StoreError {
  return new StoreError(
    "unavailable",
    `The database library ${how} the store's own result. Look for a plugin, hook, transform or type parser that changes text or rows`,
  );
}

function findText(value: unknown, depth: number): string | undefined {
  if (typeof value === "string") return value.startsWith(ANSWER_PREFIX) ? value : undefined;
  if (value instanceof Uint8Array) return findText(new TextDecoder().decode(value), depth);
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return undefined;
  for (const part of value instanceof Map ? value.values() : Object.values(value)) {
    const text = findText(part, depth + 1);
    if (text !== undefined) return text;
  }
  return undefined;
}

/** Where one of the store's own statements goes on after its WITH clause. */
function mainStatementAt(statement: string): number {
  if (!/^\s*with\b/.test(statement)) return 0;
  let depth = 0;
  for (const { 0: token, index } of statement.matchAll(/--.*|'[^']*'|"[^"]*"|[()]|\w+/g)) {
    if (token === "(") depth++;
    else if (token === ")") depth--;
    else if (depth === 0 && /^(select|insert|update|delete)$/.test(token)) return index;
  }
  return 0;
}
