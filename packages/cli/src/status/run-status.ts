import type { EndpointStatus } from "@ackord/core";
import { chooseEndpoints, type EndpointFlags, statusOf } from "../broker/choose-endpoints.js";
import type { BrokerFlags } from "../broker/choose-transport.js";
import { withBus } from "../broker/with-bus.js";
import { CommandError, EXIT } from "../command-error.js";
import { unlessInterrupted } from "../interruption.js";
import { note, print, printJson } from "../terminal/output.js";
import { countCell, table } from "../terminal/table.js";

interface StatusFlags extends BrokerFlags, EndpointFlags {
  readonly maxParked: number;
  readonly maxWaiting?: number;
  readonly json?: boolean;
}

const HEADINGS = ["ENDPOINT", "WAITING", "PARKED", "CONSUMERS", "STATE"];

export async function runStatus(flags: StatusFlags): Promise<void> {
  const statuses = await withBus(flags, "existing", (bus, interrupted) =>
    unlessInterrupted(() => chooseEndpoints(flags).then(({ names }) => statusOf(bus, names)), interrupted),
  );
  const judged = statuses.map((status) => ({ ...status, alerts: alertsOf(status, flags) }));
  if (flags.json) {
    const entries = judged.map(
      ({ endpoint, waiting = null, parked = null, consumers = null, alerts, problem }) => ({
        endpoint,
        waiting,
        parked,
        consumers,
        ok: alerts.length === 0 && !problem,
        alerts,
        problem,
      }),
    );
    await printJson(entries);
  } else if (judged.length > 0) {
    const rows = judged.map(({ endpoint, waiting, parked, consumers, alerts, problem }) => [
      endpoint,
      ...[waiting, parked, consumers].map(countCell),
      problem === undefined ? alerts.join(", ") || "ok" : "unknown",
    ]);
    await print(table([HEADINGS, ...rows]));
  } else {
    note("The broker has no endpoints");
  }

  const problems = new Set(judged.flatMap(({ problem }) => problem ?? []));
  if (problems.size > 0) throw new CommandError([...problems].join("; "), EXIT.failed);
  const names = judged.filter(({ alerts }) => alerts.length > 0).map(({ endpoint }) => endpoint);
  if (names.length > 0) throw new CommandError(`Needs attention: ${names.join(", ")}`, EXIT.needsAttention);
}

function alertsOf({ waiting = 0, parked = 0, consumers }: EndpointStatus, limits: StatusFlags): string[] {
  return [
    parked > limits.maxParked && "parked messages",
    waiting > (limits.maxWaiting ?? Infinity) && "backlog",
    waiting > 0 && consumers === 0 && "no consumer",
  ].filter((alert) => alert !== false);
}
