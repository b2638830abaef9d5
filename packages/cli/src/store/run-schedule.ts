import { setTimeout as sleep } from "node:timers/promises";
import { inspectSchedules, type ScheduleEntry, type ScheduleInspector } from "@ackord/core";
import { CommandError, EXIT } from "../command-error.js";
import { countOf, note, print, printJson, printLine } from "../terminal/output.js";
import { table, timeCell } from "../terminal/table.js";
import { type DatabaseFlags, openStore } from "./open-store.js";

const HEADINGS = ["SCHEDULE", "WHEN", "TYPE", "TO", "LAST", "NEXT", "STATE"];
/** A process looks once a second. */
const LOOKS = 15;
const BETWEEN_LOOKS = 200;

export async function listSchedules(flags: DatabaseFlags & { readonly json?: boolean }): Promise<void> {
  const schedules = await inspectSchedules(await openStore(flags)).list();
  if (flags.json) return printJson(schedules);
  if (schedules.length > 0) await print(table([HEADINGS, ...schedules.map(toRow)]));
  note(countOf(schedules.length, "schedule"));
  if (schedules.some(({ overdue }) => overdue))
    note('No process is firing those that are overdue. If one was removed, run "ackord schedule forget"');
}

export async function changeSchedule(
  change: "run" | "forget",
  name: string,
  flags: DatabaseFlags,
): Promise<void> {
  const schedules = inspectSchedules(await openStore(flags));
  if (!(await schedules[change](name)))
    throw new CommandError(`There is no schedule "${name}"`, EXIT.noMatch);
  if (change === "forget") return printLine(`Forgot "${name}"`);
  await printLine(
    (await isTaken(schedules, name))
      ? `A process has taken the run of "${name}"`
      : `The run of "${name}" waits for a process that has the schedule`,
  );
}

async function isTaken(schedules: ScheduleInspector, name: string): Promise<boolean> {
  for (let looks = 0; looks < LOOKS; looks++) {
    await sleep(BETWEEN_LOOKS);
    if ((await schedules.list()).some((each) => each.name === name && each.requested === 0)) return true;
  }
  return false;
}

function toRow({ name, when, type, endpoint = "-", last, next, overdue }: ScheduleEntry): string[] {
  return [name, when, type, endpoint, timeCell(last), timeCell(next), overdue ? "overdue" : "waiting"];
}
