import type { Command } from "commander";
import { repeatable, single } from "../flag-values.js";

/** For a command that covers many endpoints. With none of these, it asks the broker which there are. */
export function addEndpointOptions(command: Command): Command {
  return command
    .option("--endpoint <name>", "an endpoint to cover (repeatable)", repeatable)
    .option("--module <file>", "the application's module, for the endpoints that it exports", single)
    .option(
      "--management-url <url>",
      "RabbitMQ's management API, to find the endpoints (default: $RABBITMQ_MANAGEMENT_URL)",
      single,
    );
}
