import type { Command } from "commander";
import { repeatable } from "../flag-values.js";
import { addDatabaseOptions } from "../store/store-commands.js";

const HELP = `
Examples:
  ackord trace order-17
  ackord trace order-17 --audit postgres://localhost/billing --audit postgres://localhost/shop#mail
  ackord trace order-17 --json | jq .gaps

It reads what services record with connect({ audit: store }).`;

/** For a command that traces. */
export function addAuditOptions(command: Command): Command {
  return addDatabaseOptions(command).option(
    "--audit <url>",
    "another service's database to trace through, with #schema if that differs (repeatable)",
    repeatable,
  );
}

export function addTraceCommand(program: Command): void {
  addAuditOptions(program.command("trace"))
    .description("print what happened to a message, and to all that it caused")
    .argument("<id>", "a message's id, correlation id or key, or a saga's key")
    .option("--json", "print the tree and its gaps as JSON")
    .addHelpText("after", HELP)
    .action(async (id: string, _, command: Command) => {
      await (await import("./run-trace.js")).runTrace(id, command.optsWithGlobals());
    });
}
