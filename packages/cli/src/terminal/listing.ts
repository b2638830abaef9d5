import { printable } from "@ackord/core/safe-text";
import { table, widthsOf } from "./table.js";

/** One way to print items as they come, in bounded memory. Both methods give text that is safe to print. */
export interface Listing<Item> {
  add(item: Item): string;
  /** Not called after a failure, so that output which was cut short cannot pass for the whole. */
  end(): string;
}

/** The columns are sized to this many rows, since the rest cannot be waited for. */
const ROWS_MEASURED = 200;
const MAX_PROSE = 100;

/** A table with one item on each line. */
export function tableOf<Item>(headings: string[], toRow: (item: Item) => string[]): Listing<Item> {
  const waiting = [headings];
  let widths: readonly number[] | undefined;
  const flush = (): string => {
    widths ??= widthsOf(waiting);
    return table(waiting.splice(0), widths);
  };
  return {
    add: (item) => (waiting.push(toRow(item)) > ROWS_MEASURED || widths ? flush() : ""),
    end: () => (widths === undefined && waiting.length === 1 ? "" : flush()),
  };
}

/** A JSON array with one item on each line. */
export function jsonArrayOf<Item>(toJson: (item: Item) => string): Listing<Item> {
  let count = 0;
  return {
    add: (item) => `${count++ === 0 ? "[" : ","}\n${printable(toJson(item))}`,
    end: () => (count === 0 ? "[]\n" : "\n]\n"),
  };
}

/** Text of any length, as the last cell of a row. */
export function proseCell(text: string): string {
  const line = text.replace(/[\t\n\r ]+/g, " ");
  return line.length > MAX_PROSE ? `${line.slice(0, MAX_PROSE - 1)}…` : line;
}
