import type { Command } from "commander";
import { addEndpointOptions } from "../broker/endpoint-options.js";
import { repeatable, single, wholeNumber } from "../flag-values.js";
import { addAuditOptions } from "../trace/trace-command.js";

const HELP = `
It prints the page's address, which holds a token, and runs until Ctrl-C. Each action is logged on standard error.

Examples:
  ackord console --endpoint billing --endpoint shipping
  ackord console dist/endpoints.js --database postgres://localhost/shop
  ackord console --management-url http://localhost:15672 --read-only --port 0`;

export function addConsoleCommand(program: Command): void {
  addAuditOptions(addEndpointOptions(program.command("console")))
    .description("serve a web page that shows what failed and why, and puts it right")
    .argument("[module]", "the same as --module")
    .option("--port <port>", "0 picks a free one", wholeNumber(0, 65_535), 4280)
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)", single)
    .option("--allow-host <name>", "a host name that browsers may use besides (repeatable)", repeatable)
    .option("--read-only", "refuse every replay, edit and discard")
    .addHelpText("after", HELP)
    .action(async (module: string | undefined, _, command: Command) => {
      const { runConsole } = await import("./run-console.js");
      await runConsole({ module, ...command.optsWithGlobals() });
    });
}
