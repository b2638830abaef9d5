import { type Command, Option } from "commander";
import { managementUrlOption } from "../broker/endpoint-options.js";
import { single } from "../flag-values.js";

const HELP = `
The module is imported, so it should define endpoints and message types, and start nothing.

Examples:
  ackord topology dist/endpoints.js --transport azure-servicebus
  ackord topology dist/endpoints.js --definitions > definitions.json
  ackord topology dist/endpoints.js --apply
  ackord topology dist/endpoints.js --diff
  ackord topology dist/endpoints.js --format bicep > servicebus.bicep
  NODE_OPTIONS="--import tsx" ackord topology src/endpoints.ts`;

export function addTopologyCommand(program: Command): void {
  program
    .command("topology")
    .description("print, create or check what a module's endpoints and message types need on the broker")
    .argument("<module>", "a file that exports them: by name, as its default, or in arrays or objects")
    .option("--json", "print the result as JSON")
    .addOption(
      new Option("--definitions", "print a file for rabbitmqctl import_definitions").conflicts([
        "json",
        "apply",
        "transport",
      ]),
    )
    .addOption(
      new Option(
        "--transport <name>",
        "the kind of broker to print for, with no URL, such as rabbitmq",
      ).conflicts("apply"),
    )
    .option("--apply", "create what is missing; no message is received")
    .addOption(
      new Option("--format <name>", "print a file for a deployment tool, such as bicep")
        .argParser(single)
        .conflicts(["apply", "definitions", "diff", "prune"]),
    )
    .addOption(
      new Option(
        "--diff",
        "show what the broker lacks and what is left over, and exit with 5 if there is any",
      ).conflicts(["definitions", "transport"]),
    )
    .addOption(
      new Option(
        "--prune",
        "as --diff, and remove the left-over subscriptions; no message is removed",
      ).conflicts(["definitions", "transport"]),
    )
    .addOption(managementUrlOption())
    .addHelpText("after", HELP)
    .action(async (file: string, _, command: Command) => {
      const { runTopology } = await import("./run-topology.js");
      await runTopology(file, command.optsWithGlobals());
    });
}
