import type { FailedMessage } from "@ackord/core";
import { type Listing, proseCell, tableOf } from "../terminal/listing.js";
import { timeCell } from "../terminal/table.js";

export function tableListing(): Listing<FailedMessage> {
  return tableOf(["REF", "ID", "TYPE", "FAILED AT", "ATTEMPTS", "ERROR"], toRow);
}

function toRow({ ref, id, type, failedAt, attempts, error }: FailedMessage): string[] {
  const cause = proseCell(`${error.name}: ${error.message}`);
  return [ref, id, type ?? "-", timeCell(failedAt), String(attempts), cause];
}
