import type { Command } from "commander";
import { addEndpointOptions } from "../broker/endpoint-options.js";
import { wholeNumber } from "../flag-values.js";
import { addDatabaseOptions } from "../store/store-commands.js";

const HELP = `
It exits with 5 if an endpoint has parked messages, is over --max-waiting, has waiting messages and no consumer, or is
stuck in one of its processes. Two states are no alert: "not finishing", when a process has held one message for a
minute, and "no fault seen", when the broker cannot tell whether consumers finish what they hold.
With a database, it also says which endpoints pauseOn has stopped, why and since when.

Examples:
  ackord status --endpoint billing --endpoint shipping
  ackord status dist/endpoints.js --max-parked 10 --max-waiting 5000
  ackord status --management-url http://localhost:15672 --json`;

export function addStatusCommand(program: Command): void {
  addDatabaseOptions(addEndpointOptions(program.command("status")))
    .description("count each endpoint's waiting messages, parked messages and consumers")
    .argument("[module]", "the same as --module")
    .option("--max-parked <count>", "the most parked messages that are in order", wholeNumber(0), 0)
    .option("--max-waiting <count>", "the most waiting messages that are in order", wholeNumber(0))
    .option("--json", "print a JSON array")
    .addHelpText("after", HELP)
    .action(async (module: string | undefined, _, command: Command) => {
      const { runStatus } = await import("./run-status.js");
      await runStatus({ module, ...command.optsWithGlobals() });
    });
}
