import type { FailedMessage } from "@ackord/core";
import { table, timeCell, widthsOf } from "../terminal/table.js";
import type { Listing } from "./listing.js";

const HEADINGS = ["REF", "ID", "TYPE", "FAILED AT", "ATTEMPTS", "ERROR"];
/** The columns are sized to this many rows, since the rest cannot be waited for. */
const ROWS_MEASURED = 200;
const MAX_ERROR = 100;

/** A table with one message on each line. */
export function tableListing(): Listing {
  const waiting = [HEADINGS];
  let widths: readonly number[] | undefined;
  const flush = (): string => {
    widths ??= widthsOf(waiting);
    return table(waiting.splice(0), widths);
  };
  return {
    add: (message) => (waiting.push(toRow(message)) > ROWS_MEASURED || widths ? flush() : ""),
    end: () => (widths === undefined && waiting.length === 1 ? "" : flush()),
  };
}

function toRow({ ref, id, type, failedAt, attempts, error }: FailedMessage): string[] {
  const cause = `${error.name}: ${error.message}`.replace(/[\t\n\r ]+/g, " ");
  const brief = cause.length > MAX_ERROR ? `${cause.slice(0, MAX_ERROR - 1)}…` : cause;
  return [ref, id, type ?? "-", timeCell(failedAt), String(attempts), brief];
}
