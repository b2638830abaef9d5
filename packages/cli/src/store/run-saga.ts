import { inspectSagas, type SagaEntry } from "@ackord/core";
import { duration, parseOptions, stringifyJson } from "@ackord/core/internal";
import { CommandError, EXIT } from "../command-error.js";
import { proseCell, tableOf } from "../terminal/listing.js";
import { print, printJson } from "../terminal/output.js";
import { table, timeCell } from "../terminal/table.js";
import { type DatabaseFlags, openStore } from "./open-store.js";
import { type ListFlags, printEntries } from "./print-entries.js";

interface SagaFlags extends DatabaseFlags, ListFlags {
  readonly key?: string;
  readonly order?: "oldest" | "newest";
  readonly idle?: string;
  readonly overdue?: boolean;
  readonly running?: boolean;
  readonly completed?: boolean;
}

export async function listInstances(saga: string | undefined, flags: SagaFlags): Promise<void> {
  const idleFor = parseOptions("--idle", duration.optional(), flags.idle);
  const completed = flags.completed ?? (flags.running || idleFor !== undefined ? false : undefined);
  const instances = inspectSagas(await openStore(flags)).browse({
    saga,
    key: flags.key,
    order: flags.order,
    completed,
    idleFor,
    overdue: flags.overdue,
  });
  return printEntries(
    instances,
    "instance",
    tableOf(["SAGA", "KEY", "STATUS", "LAST MOVED", "STATE"], toRow),
    flags,
  );
}

export async function showInstance(saga: string, key: string, flags: SagaFlags): Promise<void> {
  const entry = await inspectSagas(await openStore(flags)).get(saga, key);
  if (!entry) throw new CommandError(`Saga "${saga}" has no instance "${key}"`, EXIT.noMatch);
  if (flags.json) return printJson(entry);
  const fields = [
    ["Saga", saga],
    ["Key", key],
    ["Status", statusOf(entry)],
    ["Started", timeCell(entry.startedAt)],
    ["Last moved", timeCell(entry.updatedAt)],
    ...entry.timeouts.map(({ type, due }) => ["Timeout", `${type} at ${timeCell(due)}`]),
    ["State", `version ${entry.version}`],
  ];
  await print(table(fields));
  await printJson(entry.state);
}

function toRow(entry: SagaEntry): string[] {
  return [
    entry.saga,
    entry.key,
    statusOf(entry),
    timeCell(entry.updatedAt),
    proseCell(stringifyJson(entry.state) ?? "null"),
  ];
}

function statusOf({ completed }: SagaEntry): string {
  return completed ? "completed" : "running";
}
