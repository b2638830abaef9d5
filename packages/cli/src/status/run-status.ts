import type { Bus, EndpointPause, EndpointStatus } from "@ackord/core";
import { assertOldestNames } from "@ackord/core/internal";
import { chooseEndpoints, type EndpointFlags, statusOf } from "../broker/choose-endpoints.js";
import type { BrokerFlags } from "../broker/choose-transport.js";
import { withBus } from "../broker/with-bus.js";
import { CommandError, EXIT } from "../command-error.js";
import { unlessInterrupted } from "../interruption.js";
import type { DatabaseFlags } from "../store/open-store.js";
import { note, print, printJson } from "../terminal/output.js";
import { countCell, table, timeCell } from "../terminal/table.js";
import { readPauses } from "./read-pauses.js";

interface StatusFlags extends BrokerFlags, EndpointFlags, DatabaseFlags {
  readonly maxParked: number;
  readonly maxWaiting?: number;
  readonly json?: boolean;
}

const HEADINGS = ["ENDPOINT", "WAITING", "PARKED", "CONSUMERS", "STATE"];

export async function runStatus(flags: StatusFlags): Promise<void> {
  // Before the module is loaded, so that its .env file cannot point us at another database.
  const pauses = await readPauses(flags);
  const statuses = await withBus(flags, "existing", (bus, interrupted) =>
    unlessInterrupted(() => readStatuses(bus, flags), interrupted),
  );
  const judged = statuses.map((status) => {
    const paused = pauses.find(({ endpoint }) => endpoint === status.endpoint);
    // One look does not show for how long the oldest message has been held.
    const heldUp = status.heldUp ?? (status.oldestHeld === undefined ? undefined : "unknown");
    return { ...status, heldUp, paused, alerts: alertsOf(status, paused, flags) };
  });
  if (flags.json) {
    const entries = judged.map(
      ({ endpoint, waiting = null, parked = null, consumers = null, heldUp, alerts, problem, paused }) => ({
        endpoint,
        waiting,
        parked,
        consumers,
        heldUp,
        ok: alerts.length === 0 && !problem,
        alerts,
        problem,
        paused: paused && { since: paused.since, reason: paused.reason },
      }),
    );
    await printJson(entries);
  } else if (judged.length > 0) {
    const rows = judged.map(({ endpoint, waiting, parked, consumers, heldUp, alerts, problem }) => [
      endpoint,
      ...[waiting, parked, consumers].map(countCell),
      problem === undefined ? alerts.join(", ") || calmStateOf(heldUp) : "unknown",
    ]);
    await print(table([HEADINGS, ...rows]));
    const causes = judged.flatMap(({ endpoint, paused }) =>
      paused ? [[endpoint, timeCell(paused.since), paused.reason]] : [],
    );
    if (causes.length > 0) await print(`\n${table([["PAUSED", "SINCE", "REASON"], ...causes])}`);
  } else {
    note("The broker has no endpoints");
  }

  const problems = new Set(judged.flatMap(({ problem }) => problem ?? []));
  if (problems.size > 0) throw new CommandError([...problems].join("; "), EXIT.failed);
  const names = judged.filter(({ alerts }) => alerts.length > 0).map(({ endpoint }) => endpoint);
  if (names.length > 0) throw new CommandError(`Needs attention: ${names.join(", ")}`, EXIT.needsAttention);
}

async function readStatuses(bus: Bus, flags: StatusFlags): Promise<EndpointStatus[]> {
  const statuses = await statusOf(bus, (await chooseEndpoints(flags)).names);
  const unparked = statuses.flatMap(({ endpoint, parked, problem }) => (parked || problem ? [] : endpoint));
  if (flags.endpoint) await assertOldestNames(bus, unparked);
  return statuses;
}

/** The state of an endpoint that needs no attention. */
function calmStateOf(heldUp: EndpointStatus["heldUp"]): string {
  if (heldUp === "slow") return "not finishing";
  return heldUp === "unknown" ? "no fault seen" : "ok";
}

function alertsOf(
  { waiting = 0, parked = 0, consumers, heldUp }: EndpointStatus,
  paused: EndpointPause | undefined,
  limits: StatusFlags,
): string[] {
  return [
    parked > limits.maxParked && "parked messages",
    waiting > (limits.maxWaiting ?? Infinity) && "backlog",
    paused ? "paused" : heldUp === "stuck" ? "stuck" : waiting > 0 && consumers === 0 && "no consumer",
  ].filter((alert) => alert !== false);
}
