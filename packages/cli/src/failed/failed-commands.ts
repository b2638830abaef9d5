import type { Command } from "commander";
import { addEndpointOptions } from "../broker/endpoint-options.js";
import { positiveNumber, repeatable, single, wholeNumber } from "../flag-values.js";
import type { FilterFlags } from "./parked-query.js";
import { addDatabaseOptions } from "../store/store-commands.js";

const HELP = `
Examples:
  ackord failed summary billing
  ackord failed list billing --error timeout --since 1h
  ackord failed list billing --json | jq '.[].error.message'
  ackord failed show billing 3f9c2a71d04be688
  ackord failed replay billing --group 5be1c07a92d4 --rate 50
  ackord failed replay billing 3f9c2a71d04be688 --body fixed.json --module dist/endpoints.js
  ackord failed discard billing --id order-17 --id order-18

A message must match every kind of filter that is given.`;

const OPENS = "the application's module, whose keys and bodyStore open the messages";

export function addFailedCommands(program: Command): void {
  const failed = program
    .command("failed")
    .description("look at, replay or discard an endpoint's parked messages")
    .addHelpText("afterAll", HELP);

  const subcommand = (name: string, description: string, endpoint = "<endpoint>"): Command =>
    failed
      .command(name)
      .description(description)
      .argument(endpoint, "the endpoint's name, without .error")
      .option("--ref <ref>", "the message with this ref (repeatable)", repeatable)
      .option("--id <id>", "messages with this id (repeatable)", repeatable)
      .option("--type <type>", "messages of this type", single)
      .option("--error <text>", "messages with this text in their error's name, message or causes", single)
      .option("--since <time>", "messages that failed since then: 1h, 2d or 2026-05-01T14:30Z", single)
      .option("--until <time>", "messages that failed until then", single)
      .option("--correlation-id <id>", "messages with this correlation id", single)
      .option("--group <group>", "the messages of one group that summary lists", single)
      .option("--limit <count>", "stop after this many messages", wholeNumber(1));

  addEndpointOptions(subcommand("summary", "group parked messages by type and cause", "[endpoint]"))
    .option("--json", "print a JSON array of groups")
    .action(async (endpoint: string | undefined, _, command: Command) => {
      const { summarizeParked } = await import("./summarize-parked.js");
      await summarizeParked(endpoint, command.optsWithGlobals());
    });

  subcommand("list", "list parked messages, and leave them parked")
    .option("--json", "print a JSON array, with bodies, headers and stacks")
    .option("--module <file>", OPENS, single)
    .action(async (endpoint: string, _, command: Command) => {
      const { listParked } = await import("./look-at-parked.js");
      await listParked(endpoint, command.optsWithGlobals());
    });

  subcommand("show", "print parked messages in full, and leave them parked")
    .argument("[refs...]", "the same as --ref")
    .option("--json", "print a JSON array")
    .option("--module <file>", OPENS, single)
    .option("--save-body <file>", "write the exact bytes of one message's body to a file")
    .action(async (endpoint: string, refs: string[], _, command: Command) => {
      const { showParked } = await import("./look-at-parked.js");
      await showParked(endpoint, withRefs(command, refs));
    });

  const removalCommand = (removal: "replay" | "discard", description: string): Command =>
    addDatabaseOptions(subcommand(removal, description))
      .argument("[refs...]", "the same as --ref")
      .option("--all", "every message; needed when there is no other filter")
      .option("--dry-run", "list the messages that match, and change nothing")
      .option("--json", "print the count as JSON")
      .action(async (endpoint: string, refs: string[], _, command: Command) => {
        const { removeParked } = await import("./remove-parked.js");
        await removeParked(removal, endpoint, withRefs(command, refs));
      });

  removalCommand("replay", "send parked messages back to their endpoint")
    .option("--rate <per-second>", "send at most this many messages a second", positiveNumber)
    .option("--body <file>", "a new body for one message; - for standard input, or the JSON itself", single)
    .option(
      "--module <file>",
      "the application's module, whose schemas check the new body, and whose keys encrypt it",
      single,
    );
  removalCommand("discard", "delete parked messages for good");
}

function withRefs<Flags extends FilterFlags>(command: Command, refs: readonly string[]): Flags {
  const flags = command.optsWithGlobals<Flags>();
  return refs.length === 0 ? flags : { ...flags, ref: [...refs, ...(flags.ref ?? [])] };
}
