import { type HoldEntry, inspectHolds } from "@ackord/core";
import { CommandError, EXIT } from "../command-error.js";
import { proseCell, tableOf } from "../terminal/listing.js";
import { note } from "../terminal/output.js";
import { timeCell } from "../terminal/table.js";
import { type DatabaseFlags, openStore } from "./open-store.js";
import { type ListFlags, printEntries } from "./print-entries.js";

export async function listKeys(
  endpoint: string | undefined,
  flags: DatabaseFlags & ListFlags,
): Promise<void> {
  const keys = inspectHolds(await openStore(flags)).browse({ endpoint });
  return printEntries(
    keys,
    "key",
    tableOf(["ENDPOINT", "KEY", "WAITING", "SINCE", "WAITS FOR"], toRow),
    flags,
  );
}

export async function skipKey(endpoint: string, key: string, flags: DatabaseFlags): Promise<void> {
  if (!(await inspectHolds(await openStore(flags)).skip(endpoint, key)))
    throw new CommandError(`No parked message holds the key "${key}" of "${endpoint}"`, EXIT.noMatch);
  note(`The key "${key}" moves on. Its failed message is still parked`);
}

function toRow(entry: HoldEntry): string[] {
  const { endpoint, key, waiting, since } = entry;
  return [endpoint, key, String(waiting), timeCell(since), proseCell(causeOf(entry))];
}

function causeOf({ state, parked, until }: HoldEntry): string {
  if (parked) return `${parked.id}, parked with ${parked.error.name}: ${parked.error.message}`;
  if (until) return `its rate limit, until ${timeCell(until)}`;
  return state === "running" ? "nothing: they are running" : "the saga's start";
}
