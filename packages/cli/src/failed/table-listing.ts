import type { FailedMessage } from "@ackord/core";
import { printable } from "../terminal/printable.js";
import type { Listing } from "./listing.js";

const HEADINGS = ["REF", "ID", "TYPE", "FAILED AT", "ATTEMPTS", "ERROR"];
/** The columns are sized to this many rows, since the rest cannot be waited for. */
const ROWS_MEASURED = 200;
/** A longer cell pushes its own row out, and no other. Refs, ids and types are never cut: filters take them. */
const MAX_COLUMN = 40;
const MAX_ERROR = 100;

/** A table with one message on each line. */
export function tableListing(): Listing {
  const waiting = [HEADINGS];
  let widths: readonly number[] | undefined;
  const flush = (): string => {
    const sizes = (widths ??= HEADINGS.map((_, column) => widthOf(waiting, column)));
    const lines = waiting.splice(0).map((row) => row.map((cell, column) => cell.padEnd(sizes[column] ?? 0)));
    return lines.map((cells) => `${cells.join("  ").trimEnd()}\n`).join("");
  };
  return {
    add: (message) => (waiting.push(toRow(message)) > ROWS_MEASURED || widths ? flush() : ""),
    end: () => (widths === undefined && waiting.length === 1 ? "" : flush()),
  };
}

function widthOf(rows: readonly (readonly string[])[], column: number): number {
  return Math.max(...rows.map((row) => row[column]?.length ?? 0).filter((width) => width <= MAX_COLUMN));
}

function toRow({ ref, id, type, failedAt, attempts, error }: FailedMessage): string[] {
  const cause = `${error.name}: ${error.message}`.replace(/[\t\n\r ]+/g, " ");
  const brief = cause.length > MAX_ERROR ? `${cause.slice(0, MAX_ERROR - 1)}…` : cause;
  const time = failedAt?.toJSON()?.replace(/\.\d+Z$/, "Z");
  return [ref, id, type ?? "-", time ?? "-", String(attempts), brief].map(printable);
}
