import { printable } from "@ackord/core/safe-text";
import stringWidth from "string-width";

/** A longer cell pushes its own row out, and no other. Names are never cut, since filters take them. */
const MAX_COLUMN = 40;

/** The width of each column of these rows. */
export function widthsOf(rows: readonly (readonly string[])[]): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      const width = stringWidth(printable(cell));
      widths[column] = Math.max(widths[column] ?? 0, width <= MAX_COLUMN ? width : 0);
    });
  }
  return widths;
}

/** One line for each row, safe to print. */
export function table(
  rows: readonly (readonly string[])[],
  widths: readonly number[] = widthsOf(rows),
): string {
  const lines = rows.map((row) => row.map((cell, column) => pad(printable(cell), widths[column] ?? 0)));
  return lines.map((cells) => `${cells.join("  ").trimEnd()}\n`).join("");
}

/** A terminal gives some characters two cells and some none, so their number is not the width. */
function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - stringWidth(text)));
}

export function timeCell(time: Date | undefined): string {
  return time?.toJSON()?.replace(/\.\d+Z$/, "Z") ?? "-";
}

export function countCell(count: number | undefined): string {
  return count === undefined ? "-" : String(count);
}
