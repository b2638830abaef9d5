import type { Command } from "commander";
import { single } from "../flag-values.js";
import type { AsyncApiFlags } from "./run-asyncapi.js";

const HELP = `
The module is imported, so it should define endpoints and message types, and start nothing.

Examples:
  ackord asyncapi dist/endpoints.js --title Billing > asyncapi.json
  ackord asyncapi dist/endpoints.js --check asyncapi.json
  NODE_OPTIONS="--import tsx" ackord asyncapi src/endpoints.ts`;

export function addAsyncApiCommand(program: Command): void {
  program
    .command("asyncapi")
    .description("print an AsyncAPI 3 document of a module's endpoints and message types")
    .argument("<module>", "a file that exports them, as for topology")
    .option("--title <text>", "the application's name (default: the module's)", single)
    .option("--api-version <text>", "the application's version (default: 1.0.0)", single)
    .option(
      "--check <old.json>",
      "report what has changed since this document, and exit with 5 if it breaks something",
      single,
    )
    .option("--json", "print that report as JSON")
    .addHelpText("after", HELP)
    .action(async (file: string, flags: AsyncApiFlags) => {
      const { runAsyncApi } = await import("./run-asyncapi.js");
      await runAsyncApi(file, flags);
    });
}
