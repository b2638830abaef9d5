import { type Command, Option } from "commander";
import { repeatable, single } from "../flag-values.js";

/** For a command that covers many endpoints. With none of these, it asks the broker which there are. */
export function addEndpointOptions(command: Command): Command {
  return command
    .option("--endpoint <name>", "an endpoint to cover (repeatable)", repeatable)
    .option("--module <file>", "the application's module, for the endpoints that it exports", single)
    .addOption(managementUrlOption());
}

export function managementUrlOption(): Option {
  const description = "the broker's management API, if it lists its entities only there";
  return new Option("--management-url <url>", description).env("RABBITMQ_MANAGEMENT_URL");
}
