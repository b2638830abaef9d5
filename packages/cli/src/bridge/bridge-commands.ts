import type { Command } from "commander";
import { repeatable, single } from "../flag-values.js";
import { addDatabaseOptions } from "../store/store-commands.js";

const HELP = `
The module's other endpoints are staying. If it exports a bodyStore, bodies that are too large go by reference.

Examples:
  ackord bridge dist/endpoints.js --from "$OLD" --to "$NEW" --moved billing
  ackord bridge delayed dist/endpoints.js --from "$OLD" --to "$NEW" --moved billing,shipping
  ackord bridge status dist/endpoints.js --from "$OLD"`;

const STATUS_HELP = `
It exits with 5 until the old broker can be switched off. With no --moved, it takes every endpoint as moved.
With no database, it looks in the stores of the module's endpoints.`;

export function addBridgeCommands(program: Command): void {
  // A subcommand is given the group's options too, wherever they stand on the line.
  const bridge = program
    .command("bridge")
    .description("forward messages between two brokers while endpoints move")
    .argument("<module>", "the application's module, which exports every endpoint")
    .option(
      "--from <url>",
      "the old broker: a URL, connection string or JSON file (default: $BRIDGE_FROM)",
      single,
    )
    .option("--to <url>", "the new broker, likewise (default: $BRIDGE_TO)", single)
    .option("--moved <endpoints>", "those that live on the new broker (repeatable)", repeatable)
    .option("--existing", "create nothing on either broker")
    .addHelpText("after", HELP)
    .action(async (module: string, _, command: Command) => {
      const { runBridge } = await import("./run-bridge.js");
      await runBridge(module, command.optsWithGlobals());
    });
  addDatabaseOptions(bridge.command("status"))
    .description("say what is left on the old broker, and whether it can be switched off")
    .argument("<module>", "the application's module")
    // It has no variable, which could be meant for the new broker.
    .option(
      "--management-url <url>",
      "the old broker's management API, to find endpoints outside the module",
      single,
    )
    .option("--json", "print a JSON object")
    .addHelpText("after", STATUS_HELP)
    .action(async (module: string, _, command: Command) => {
      const { printBridgeStatus } = await import("./run-bridge-status.js");
      await printBridgeStatus(module, command.optsWithGlobals());
    });
  bridge
    .command("delayed")
    .description("bring the moved endpoints' delayed messages over now, each due at the same time")
    .argument("<module>", "the application's module")
    .option("--publishes", "delayed publishes too: every subscriber has moved, in this module or not")
    .option("--json", "print a JSON object")
    .action(async (module: string, _, command: Command) => {
      const { bringDelayed } = await import("./run-bridge.js");
      await bringDelayed(module, command.optsWithGlobals());
    });
}
