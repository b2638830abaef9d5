import type { Command } from "commander";
import { wholeNumber } from "../flag-values.js";
import { addDatabaseOptions } from "./store-commands.js";

const HELP = `
Examples:
  ackord held list ledger
  ackord failed replay ledger
  ackord held skip ledger account-17`;

export function addHeldCommands(program: Command): void {
  const held = program
    .command("held")
    .description("find the keys of ordered endpoints that wait for a failed message")
    .addHelpText("afterAll", HELP);
  addDatabaseOptions(held.command("list"))
    .description("list the held keys of one endpoint or of all, and how many messages wait behind each")
    .argument("[endpoint]", "the endpoint's name")
    .option("--limit <count>", "stop after this many keys", wholeNumber(1))
    .option("--json", "print a JSON array")
    .action(async (endpoint: string | undefined, _, command: Command) => {
      await (await import("./run-held.js")).listKeys(endpoint, command.optsWithGlobals());
    });
  addDatabaseOptions(held.command("skip"))
    .description("let a key move on without its failed message, which stays parked")
    .argument("<endpoint>", "the endpoint's name")
    .argument("<key>", "the key, from list")
    .action(async (endpoint: string, key: string, _, command: Command) => {
      await (await import("./run-held.js")).skipKey(endpoint, key, command.optsWithGlobals());
    });
}
