import type { Command } from "commander";
import { repeatable, single, wholeNumber } from "../flag-values.js";

const HELP = `
Examples:
  ackord failed list billing --limit 20
  ackord failed list billing --json | jq '.[].error.message'
  ackord failed show billing 3f9c2a71d04be688
  ackord failed replay billing --type orders.placed --dry-run
  ackord failed discard billing --id order-17 --id order-18

A message must match every kind of filter that is given.`;

export function addFailedCommands(program: Command): void {
  const failed = program
    .command("failed")
    .description("look at, replay or discard an endpoint's parked messages")
    .addHelpText("afterAll", HELP);

  const subcommand = (name: string, description: string): Command =>
    failed
      .command(name)
      .description(description)
      .argument("<endpoint>", "the endpoint's name, without .error")
      .option("--ref <ref>", "the message with this ref (repeatable)", repeatable)
      .option("--id <id>", "messages with this id (repeatable)", repeatable)
      .option("--type <type>", "messages of this type", single)
      .option("--limit <count>", "stop after this many", wholeNumber(1));

  subcommand("list", "list parked messages, and leave them parked")
    .option("--json", "print a JSON array, with bodies, headers and stacks")
    .action(async (endpoint: string, _, command: Command) => {
      const { listParked } = await import("./look-at-parked.js");
      await listParked(endpoint, command.optsWithGlobals());
    });

  subcommand("show", "print parked messages in full, and leave them parked")
    .argument("[refs...]", "the same as --ref")
    .option("--json", "print a JSON array")
    .option("--save-body <file>", "write the exact bytes of one message's body to a file")
    .action(async (endpoint: string, refs: string[], _, command: Command) => {
      const { showParked } = await import("./look-at-parked.js");
      await showParked(endpoint, refs, command.optsWithGlobals());
    });

  for (const [removal, description] of [
    ["replay", "send parked messages back to their endpoint"],
    ["discard", "delete parked messages for good"],
  ] as const) {
    subcommand(removal, description)
      .option("--all", "every message; needed when there is no --ref, --id or --type")
      .option("--dry-run", "list the messages that match, and change nothing")
      .option("--json", "print the count as JSON")
      .action(async (endpoint: string, _, command: Command) => {
        const { removeParked } = await import("./remove-parked.js");
        await removeParked(removal, endpoint, command.optsWithGlobals());
      });
  }
}
