import type { Command } from "commander";
import { single, wholeNumber } from "../flag-values.js";

/** Adds a command that reads a store to a group. */
export type AddSubcommand = (name: string, description: string) => Command;

export function addTimerCommands(subcommand: AddSubcommand): void {
  subcommand("list", "list the timers, soonest first")
    .argument("[prefix]", "only those whose names start with this")
    .option("--overdue", "only those whose time has passed")
    .option("--limit <count>", "stop after this many timers", wholeNumber(1))
    .option("--json", "print a JSON array")
    .action(async (prefix: string | undefined, _, command: Command) => {
      await (await import("./run-timer.js")).listTimers(prefix, command.optsWithGlobals());
    });
  subcommand("cancel", "cancel a timer, so that its message is never sent")
    .argument("<name>", "the timer's name")
    .action(async (name: string, _, command: Command) => {
      await (await import("./run-timer.js")).cancelTimer(name, command.optsWithGlobals());
    });
}

export function addScheduleCommands(subcommand: AddSubcommand): void {
  subcommand("list", "list the schedules, with their last and next times")
    .option("--json", "print a JSON array")
    .action(async (_, command: Command) => {
      await (await import("./run-schedule.js")).listSchedules(command.optsWithGlobals());
    });
  const changes = [
    ["run", "have a schedule send one more message, now"],
    ["forget", "forget a schedule that was removed from the code"],
  ] as const;
  for (const [change, description] of changes) {
    subcommand(change, description)
      .argument("<name>", "the schedule's name")
      .action(async (name: string, _, command: Command) => {
        await (await import("./run-schedule.js")).changeSchedule(change, name, command.optsWithGlobals());
      });
  }
}

export function addRepairCommands(subcommand: AddSubcommand): void {
  const repair = (name: "fire" | "set" | "complete" | "delete", description: string): Command =>
    subcommand(name, description)
      .argument("<saga>", "the saga's name")
      .argument("<key>", "the instance's key")
      .option("--dry-run", "show what would happen, and change nothing")
      .option("--json", "print the instance before and after, as JSON")
      .action(async function () {
        await (await import("./run-repair.js")).repairInstance(name, this.args, this.optsWithGlobals());
      });
  const module = [
    "--module <file>",
    "a module that exports the saga, whose schemas then check the input",
  ] as const;
  repair("fire", "send a timeout that is set, now")
    .argument("[type]", "the timeout's type, if several are set")
    .option("--payload <file>", "JSON in place of its payload, or - for standard input", single)
    .option(...module, single);
  repair("set", "replace an instance's whole state")
    .argument("[file]", "the state as JSON (default: standard input)")
    .option(...module, single);
  repair("complete", "end an instance, and cancel its timeouts");
  repair("delete", "delete an instance and its timeouts, for good");
}
