import { type Command, Option } from "commander";
import { repeatable, single, withUnit } from "../flag-values.js";

const FILE = "the body; with - or no file, standard input";

const SEND_HELP = `
Examples:
  ackord send billing orders.placed order.json --delay 5m
  echo '{"orderId":"17"}' | ackord send billing orders.placed -H tenant=acme
  ackord send scanner scans.uploaded scan.pdf --codec bytes --content-type application/pdf`;

const PUBLISH_HELP = `
Examples:
  ackord publish orders.placed order.json --mandatory
  echo '{"orderId":"17"}' | ackord publish orders.placed --id order-17`;

export function addSendCommands(program: Command): void {
  const send = program
    .command("send")
    .description("send one message to one endpoint")
    .argument("<endpoint>", "the endpoint's name")
    .addHelpText("after", SEND_HELP)
    .action(async (endpoint: string, type: string, file: string | undefined, _, command: Command) => {
      const { sendMessage } = await import("./send-message.js");
      await sendMessage({ endpoint, type, file }, command.optsWithGlobals());
    });

  const publish = program
    .command("publish")
    .description("publish one message to every endpoint that handles its type")
    .addHelpText("after", PUBLISH_HELP)
    .action(async (type: string, file: string | undefined, _, command: Command) => {
      const { sendMessage } = await import("./send-message.js");
      await sendMessage({ endpoint: undefined, type, file }, command.optsWithGlobals());
    });

  for (const command of [send, publish]) {
    command
      .argument("<type>", "the message type's name")
      .argument("[file]", FILE)
      .option("--id <id>", "a label for the message (default: the send id)", single)
      .option("--send-id <id>", "its identity; repeat it to retry safely after an unknown outcome", single)
      .option("--correlation-id <id>", "passed on to what its handlers send", single)
      .option("-H, --header <name=value>", "a header (repeatable)", repeatable)
      .option("--delay <duration>", "how long the broker holds it first, such as 30s or 2h", withUnit)
      .option(
        "--mandatory",
        command === send ? "always on for a send" : "fail if nothing subscribes to the type",
      )
      .addOption(
        new Option("--codec <codec>", "what the body must be")
          .choices(["json", "text", "bytes"])
          .default("json"),
      )
      .option("--module <file>", "the application's module, for an encrypted type or a large body", single)
      .option("--content-type <type>", "in place of the codec's own", single)
      .option("--timeout <duration>", "how long to wait for the broker's answer", withUnit, "30s")
      .addOption(
        new Option("--topology <mode>", "whether a missing topic or delay queue may be created")
          .choices(["create", "existing"])
          .default("create"),
      )
      .option("--json", "print the outcome as JSON");
  }
}
