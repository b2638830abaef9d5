import { type Command, Option } from "commander";
import { repeatable, wholeNumber, withUnit } from "../flag-values.js";

const HELP = `
It listens on 127.0.0.1, prints its connection string, and keeps everything in memory until Ctrl-C.

Examples:
  ackord emulator --port 5673
  ackord emulator --queue orders --subscription events/audit --lock-duration 10s`;

export function addEmulatorCommand(program: Command): void {
  program
    .command("emulator")
    .description("run an Azure Service Bus emulator for any SDK")
    .configureHelp({ showGlobalOptions: false })
    .option(
      "--port <port>",
      "serves both AMQP and the admin API (default: a free one)",
      wholeNumber(0, 65_535),
    )
    .option("--admin-port <port>", "a port of its own for the admin API", wholeNumber(0, 65_535))
    .option("--tls-cert <file>", "also take TLS, with this PEM certificate")
    .option("--tls-key <file>", "the certificate's private key")
    .addOption(
      new Option("--profile <name>", "apply that tier's limits and throttling").choices([
        "standard",
        "premium",
        "microsoft-emulator",
      ]),
    )
    .option("--queue <name>", "a queue that exists from the start (repeatable)", repeatable)
    .option("--session-queue <name>", "a queue that requires sessions (repeatable)", repeatable)
    .option("--topic <name>", "a topic that exists from the start (repeatable)", repeatable)
    .option("--subscription <topic/name>", "a subscription, and its topic (repeatable)", repeatable)
    .option("--lock-duration <duration>", "of those queues and subscriptions", withUnit, "1m")
    .option(
      "--max-message-size <bytes>",
      "the largest message (default: 262144, or the profile's)",
      wholeNumber(1024, 100 * 2 ** 20),
    )
    .option("--reorder <seed>", "disturb the order of messages where Azure does not keep it", wholeNumber(0))
    .addHelpText("after", HELP)
    .action(async (_, command: Command) => {
      const { runEmulator } = await import("./run-emulator.js");
      await runEmulator(command.opts());
    });
}
