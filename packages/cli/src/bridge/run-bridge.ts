import { moveDelayed, startBridge } from "@ackord/bridge";
import { systemClock } from "@ackord/core/adapter";
import { sleep } from "@ackord/core/internal";
import { hideSecrets } from "@ackord/core/safe-text";
import { CommandError, EXIT, usageError } from "../command-error.js";
import { watchForInterruption } from "../interruption.js";
import { countOf, note, printJson, printLine } from "../terminal/output.js";
import { type BridgeFlags, brokerOf, endpointsOf } from "./bridge-flags.js";

const HEALTH_INTERVAL = 1_000;

/** Runs until it is interrupted, which is its ordinary end. Each change of health is a line on standard error. */
export async function runBridge(module: string, flags: BridgeFlags): Promise<void> {
  const [from, to] = [await brokerOf(flags, "from"), await brokerOf(flags, "to")];
  const options = { from, to, ...(await endpointsOf(module, flags, "staying")) };
  const bridge = await startBridge({
    ...options,
    on: {
      critical({ kind, message }) {
        // Health has the cause of every other kind, and is printed below.
        if (kind === "no-identity") note(message);
      },
    },
  });
  const interrupted = watchForInterruption();
  try {
    for (const [name, { moved, strayConsumers, opposed }] of Object.entries(bridge.health().routes)) {
      const [source, target] = moved
        ? [`old ${from.title}`, `new ${to.title}`]
        : [`new ${to.title}`, `old ${from.title}`];
      const blind =
        strayConsumers === undefined ? `, which cannot tell whether ${name} is consumed there too,` : "";
      await printLine(`Forwarding ${name} from the ${source}${blind} to the ${target}`);
      if (opposed === undefined)
        note(
          `Cannot see bridges that forward ${name} the other way. To keep its order, stop those before you start this one`,
        );
    }
    for (
      let known: string[] = [];
      !interrupted.aborted;
      await sleep(systemClock, HEALTH_INTERVAL, interrupted)
    ) {
      const { routes, problems } = bridge.health();
      const troubles = Object.entries(routes).flatMap(([name, { reason }]) =>
        reason ? [`${name}: ${reason}`] : [],
      );
      const now = [...problems, ...troubles];
      for (const line of now) if (!known.includes(line)) note(hideSecrets(line));
      if (known.length > 0 && now.length === 0) note("Every route is ok again");
      known = now;
    }
  } finally {
    await bridge.close();
  }
}

export async function bringDelayed(module: string, flags: BridgeFlags): Promise<void> {
  if (!flags.moved) throw usageError("Say whose delayed messages to bring over, with --moved");
  const [from, to] = [await brokerOf(flags, "from"), await brokerOf(flags, "to")];
  const { publishes = false } = flags;
  const report = await moveDelayed({ from, to, publishes, ...(await endpointsOf(module, flags, "staying")) });
  await (flags.json
    ? printJson(report)
    : printLine(`Brought over ${countOf(report.moved, "delayed message")}`));
  if (report.publishesLeft > 0)
    note(
      `Left ${countOf(report.publishesLeft, "published message")}, which may have subscribers outside the module. Once every subscriber has moved, pass --publishes`,
    );
  if (report.refused > 0)
    throw new CommandError(`Left ${countOf(report.refused, "message")}. ${report.reason}`, EXIT.failed);
}
