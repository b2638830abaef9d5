import { inspectOutbox, type OutboxEntry } from "@ackord/core";
import ms from "ms";
import type { BrokerFlags } from "../broker/choose-transport.js";
import { connectionOf } from "../broker/with-bus.js";
import { CommandError, EXIT, usageError } from "../command-error.js";
import { proseCell, tableOf } from "../terminal/listing.js";
import { countOf, print, printJson, printLine } from "../terminal/output.js";
import { table } from "../terminal/table.js";
import { type DatabaseFlags, openStore } from "./open-store.js";
import { type ListFlags, printEntries } from "./print-entries.js";

interface OutboxFlags extends DatabaseFlags, ListFlags {
  readonly setAside?: boolean;
  readonly failing?: boolean;
  readonly all?: boolean;
}

const HEADINGS = ["ROW", "TYPE", "TO", "AGE", "REFUSALS", "STATE", "ERROR"];
const DONE = { retry: "Retried", discard: "Discarded" } as const;

export async function printStatus(flags: OutboxFlags): Promise<void> {
  const outbox = inspectOutbox(await openStore(flags));
  const status = await outbox.status();
  const stranded = await outbox.stranded();
  const { depth, oldestAge, setAside } = status;
  const row = [String(depth), depth > 0 ? ms(oldestAge) : "-", String(setAside)];
  if (flags.json) return printJson({ ...status, ...(stranded.length > 0 && { stranded }) });
  await print(table([["WAITING", "OLDEST", "SET ASIDE"], row]));
  if (stranded.length === 0) return;
  await printLine('\nNo bus relays these. Connect one to their broker, or run "ackord outbox adopt":');
  await print(table([["ROWS", "BROKER"], ...stranded.map(({ rows, broker }) => [String(rows), broker])]));
}

export async function adoptRows(
  flags: OutboxFlags & BrokerFlags & { readonly from?: string },
): Promise<void> {
  const outbox = inspectOutbox(await openStore(flags));
  const { transport, connectTimeout } = await connectionOf(flags);
  const count = await outbox.adopt(transport, { from: flags.from, connectTimeout });
  await printLine(flags.json ? JSON.stringify({ count }) : `Adopted ${countOf(count, "row")}`);
}

export async function listRows(flags: OutboxFlags): Promise<void> {
  const rows = inspectOutbox(await openStore(flags)).browse({
    setAside: flags.setAside,
    failing: flags.failing,
  });
  return printEntries(rows, "row", tableOf(HEADINGS, toRow), flags);
}

export async function changeRows(
  change: keyof typeof DONE,
  given: string[],
  flags: OutboxFlags,
): Promise<void> {
  const rows = [...new Set(given)];
  if (rows.length > 0 === Boolean(flags.all))
    throw usageError(`Say which rows to ${change}: pass their numbers, or else --all`);
  const count = await inspectOutbox(await openStore(flags))[change](flags.all ? "all" : rows);
  await printLine(flags.json ? JSON.stringify({ count }) : `${DONE[change]} ${countOf(count, "row")}`);
  if (count >= rows.length) return;
  throw new CommandError(
    `Not found among the rows that are set aside: ${countOf(rows.length - count, "row")}`,
    EXIT.noMatch,
  );
}

function toRow({
  row,
  type = "-",
  endpoint = "-",
  age,
  refusals,
  setAside,
  error = "",
}: OutboxEntry): string[] {
  return [
    row,
    type,
    endpoint,
    ms(age),
    String(refusals),
    setAside ? "set aside" : "waiting",
    proseCell(error),
  ];
}
