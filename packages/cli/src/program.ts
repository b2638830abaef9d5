import { createRequire } from "node:module";
import { Command } from "commander";
import { addAsyncApiCommand } from "./asyncapi/asyncapi-command.js";
import { addBridgeCommands } from "./bridge/bridge-commands.js";
import { addConsoleCommand } from "./console/console-command.js";
import { addEmulatorCommand } from "./emulator/emulator-command.js";
import { addFailedCommands } from "./failed/failed-commands.js";
import { single, withUnit } from "./flag-values.js";
import { addSendCommands } from "./send/send-commands.js";
import { addStatusCommand } from "./status/status-command.js";
import { addHeldCommands } from "./store/held-commands.js";
import { addStoreCommands } from "./store/store-commands.js";
import { addTopologyCommand } from "./topology/topology-command.js";
import { addTraceCommand } from "./trace/trace-command.js";

const HELP = `
Examples:
  export BROKER_URL=amqp://localhost
  ackord status --endpoint billing
  ackord console --endpoint billing
  ackord failed summary billing
  ackord failed replay billing --type orders.placed
  ackord send billing orders.placed order.json
  ackord topology dist/endpoints.js --apply

Exit codes:
  0    success
  1    the broker or database could not be reached, or refused
  2    the command line, or a file that it names, is wrong
  3    no parked message, outbox row, saga instance, timer, schedule or audit record matched
  4    a publish got no answer, so the broker may have the message
  5    status, topology --diff or asyncapi --check found something that needs attention
  130  stopped by Ctrl-C (143 for SIGTERM)`;

/** Each command imports its work when it runs, so that help and mistakes load nothing but commander. */
export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
  const program = new Command("ackord")
    .description("Operate Ackord endpoints.")
    .version(version)
    .option("--broker <url>", "its URL or connection string (default: $BROKER_URL)", single)
    .option("--config <file.json>", "a transport config object, for options such as mapped queues", single)
    .option("--connect-timeout <duration>", "how long to wait for a broker or database", withUnit, "5s")
    .configureHelp({ showGlobalOptions: true, minWidthToWrap: 30 })
    // Its errors quote the command line, so they take the same way out as every other.
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .addHelpText("after", HELP);
  addStatusCommand(program);
  addConsoleCommand(program);
  addFailedCommands(program);
  addSendCommands(program);
  addTopologyCommand(program);
  addAsyncApiCommand(program);
  addStoreCommands(program);
  addHeldCommands(program);
  addTraceCommand(program);
  addBridgeCommands(program);
  addEmulatorCommand(program);
  return program;
}
