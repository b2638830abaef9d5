import { inspectTimers, type TimerEntry } from "@ackord/core";
import { CommandError, EXIT } from "../command-error.js";
import { tableOf } from "../terminal/listing.js";
import { printLine } from "../terminal/output.js";
import { timeCell } from "../terminal/table.js";
import { type DatabaseFlags, openStore } from "./open-store.js";
import { type ListFlags, printEntries } from "./print-entries.js";

export async function listTimers(
  prefix: string | undefined,
  flags: DatabaseFlags & ListFlags & { readonly overdue?: boolean },
): Promise<void> {
  const timers = inspectTimers(await openStore(flags)).browse({ prefix, overdue: flags.overdue });
  return printEntries(timers, "timer", tableOf(["DUE", "STATE", "TYPE", "TO", "NAME"], toRow), flags);
}

export async function cancelTimer(name: string, flags: DatabaseFlags): Promise<void> {
  if (await inspectTimers(await openStore(flags)).cancel(name)) return printLine(`Cancelled "${name}"`);
  throw new CommandError(
    `No timer "${name}" is waiting. It has fired already, or was never set`,
    EXIT.noMatch,
  );
}

function toRow({ name, due, overdue, type = "-", endpoint = "-" }: TimerEntry): string[] {
  return [timeCell(due), overdue ? "overdue" : "waiting", type, endpoint, name];
}
