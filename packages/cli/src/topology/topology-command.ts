import { type Command, Option } from "commander";

const HELP = `
The module is imported, so it should define endpoints and message types, and start nothing.

Examples:
  ackord topology dist/endpoints.js --transport azure-servicebus
  ackord topology dist/endpoints.js --definitions > definitions.json
  ackord topology dist/endpoints.js --apply
  NODE_OPTIONS="--import tsx" ackord topology src/endpoints.ts`;

export function addTopologyCommand(program: Command): void {
  program
    .command("topology")
    .description("print or create what a module's endpoints and message types need on the broker")
    .argument("<module>", "a file that exports them: by name, as its default, or in arrays or objects")
    .option("--json", "print the entities as JSON")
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
    .addHelpText("after", HELP)
    .action(async (file: string, _, command: Command) => {
      const { runTopology } = await import("./run-topology.js");
      await runTopology(file, command.optsWithGlobals());
    });
}
