import { type Command, Option } from "commander";
import { single, wholeNumber, withUnit } from "../flag-values.js";
import {
  addRepairCommands,
  addScheduleCommands,
  type AddSubcommand,
  addTimerCommands,
} from "./time-commands.js";

const DB_HELP = `
Examples:
  export DATABASE_URL=postgres://localhost/shop
  ackord db migrate
  ackord db sql --schema messaging > migrations/0042_ackord.sql`;

const OUTBOX_HELP = `
Examples:
  ackord outbox status
  ackord outbox list --set-aside
  ackord outbox retry 1041 1042
  ackord outbox discard --all
  ackord outbox adopt --broker amqp://localhost`;

const SAGA_HELP = `
Examples:
  ackord saga list checkout --idle 1h
  ackord saga show checkout order-17
  ackord saga list --overdue
  ackord saga fire checkout order-17 --dry-run
  ackord saga set checkout order-17 state.json --module dist/sagas.js`;

const TIMER_HELP = `
Examples:
  ackord timer list remind-
  ackord timer cancel remind-42`;

const SCHEDULE_HELP = `
Examples:
  ackord schedule list
  ackord schedule run reconcile`;

export function addStoreCommands(program: Command): void {
  const group = (name: string, description: string, help: string): Command =>
    program.command(name).description(description).addHelpText("afterAll", help);
  addDbCommands(group("db", "create or upgrade Ackord's tables in PostgreSQL", DB_HELP));
  addOutboxCommands(
    group("outbox", "look at, retry, discard or adopt what waits in the outbox", OUTBOX_HELP),
  );
  addSagaCommands(group("saga", "find and repair saga instances", SAGA_HELP));
  addTimerCommands(within(group("timer", "list and cancel timers", TIMER_HELP)));
  addScheduleCommands(within(group("schedule", "list schedules, and run one now", SCHEDULE_HELP)));
}

/** For any command that reads a store. */
export function addDatabaseOptions(command: Command): Command {
  return command
    .option("--database <url>", "postgres://… (default: $DATABASE_URL)", single)
    .option("--schema <name>", "the store's schema (default: ackord)", single);
}

function subcommand(group: Command, name: string, description: string): Command {
  return addDatabaseOptions(group.command(name).description(description));
}

function within(group: Command): AddSubcommand {
  return (name, description) => subcommand(group, name, description);
}

function addDbCommands(db: Command): void {
  subcommand(db, "migrate", "create or upgrade the schema").action(async (_, command: Command) => {
    await (await import("./run-db.js")).migrate(command.optsWithGlobals());
  });
  subcommand(db, "sql", "print what migrate runs, with no connection").action(async (_, command: Command) => {
    await (await import("./run-db.js")).printSql(command.optsWithGlobals());
  });
}

function addOutboxCommands(outbox: Command): void {
  subcommand(outbox, "status", "count the rows that wait, and those that are set aside")
    .option("--json", "print a JSON object")
    .action(async (_, command: Command) => {
      await (await import("./run-outbox.js")).printStatus(command.optsWithGlobals());
    });
  subcommand(outbox, "list", "list the rows, oldest first")
    .option("--set-aside", "only those that the relays have given up on")
    .option("--failing", "only those that have failed, whether they are set aside or still being tried")
    .option("--limit <count>", "stop after this many rows", wholeNumber(1))
    .option("--json", "print a JSON array")
    .action(async (_, command: Command) => {
      await (await import("./run-outbox.js")).listRows(command.optsWithGlobals());
    });
  subcommand(outbox, "adopt", "give the rows that no bus relays to the broker in --broker or BROKER_URL")
    .option("--from <name>", "the broker whose rows to take: its name in status, or a part of it", single)
    .option("--json", "print the count as JSON")
    .action(async (_, command: Command) => {
      await (await import("./run-outbox.js")).adoptRows(command.optsWithGlobals());
    });
  const changes = [
    ["retry", "give rows that are set aside back to the relays"],
    ["discard", "delete rows that are set aside, for good"],
  ] as const;
  for (const [change, description] of changes) {
    subcommand(outbox, change, description)
      .argument("[rows...]", "their numbers, from list")
      .option("--all", "every row that is set aside")
      .option("--json", "print the count as JSON")
      .action(async (rows: string[], _, command: Command) => {
        await (await import("./run-outbox.js")).changeRows(change, rows, command.optsWithGlobals());
      });
  }
}

function addSagaCommands(saga: Command): void {
  subcommand(saga, "list", "list the instances of one saga, or of all")
    .argument("[saga]", "the saga's name")
    .option("--key <key>", "only those with this key")
    .addOption(
      new Option("--order <order>", "sort by the time of the last step").choices(["oldest", "newest"]),
    )
    .option("--idle <duration>", "only running ones that have not moved for this long", withUnit)
    .option("--overdue", "only those with a timeout whose time has passed")
    .option("--running", "only those that are not complete")
    .addOption(new Option("--completed", "only those that are complete").conflicts("running"))
    .option("--limit <count>", "stop after this many instances", wholeNumber(1))
    .option("--json", "print a JSON array")
    .action(async (name: string | undefined, _, command: Command) => {
      await (await import("./run-saga.js")).listInstances(name, command.optsWithGlobals());
    });
  subcommand(saga, "show", "print one instance, with its state and timeouts")
    .argument("<saga>", "the saga's name")
    .argument("<key>", "the instance's key")
    .option("--json", "print a JSON object")
    .action(async (name: string, key: string, _, command: Command) => {
      await (await import("./run-saga.js")).showInstance(name, key, command.optsWithGlobals());
    });
  addRepairCommands(within(saga));
}
