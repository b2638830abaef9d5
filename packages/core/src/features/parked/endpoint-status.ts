import { z } from "zod";
import type { Clock } from "../../base/clock.js";
import { ConfigurationError, TransportError } from "../../base/errors.js";
import { answerWithin } from "../../base/wait.js";
import { assertNoProblem, endpointNameProblem } from "../../base/names.js";
import { parseOptions } from "../../base/options.js";
import type { QueueCounts } from "../../seam/counts.js";
import type { Driver } from "../../seam/transport.js";

/** What `bus.status` gives for one endpoint. */
export interface EndpointStatus extends QueueCounts {
  /** Its name. */
  readonly endpoint: string;
  /** Why the broker will not tell its counts, as when its queue does not exist. */
  readonly problem: string | undefined;
}

const ANSWER_TIMEOUT = 15_000;
const ASKED_AT_ONCE = 8;

const endpointNames = z.array(z.string()).optional();

export async function readStatus(
  driver: Driver,
  clock: Clock,
  closed: AbortSignal,
  given: readonly string[] | undefined,
): Promise<EndpointStatus[]> {
  const wanted = parseOptions("endpoints", endpointNames, given);
  for (const name of wanted ?? []) assertNoProblem(endpointNameProblem(name));
  const counts = driver.features.counts;
  if (!counts) throw new ConfigurationError(`The driver for ${driver.system} lacks the feature "counts"`);
  const ask = <Value>(request: (signal: AbortSignal) => Promise<Value>): Promise<Value> =>
    answerWithin({ clock, timeout: ANSWER_TIMEOUT }, request, { signal: closed });

  const statusOf = async (endpoint: string): Promise<EndpointStatus> => {
    try {
      const { waiting, parked, consumers, oldestHeld, heldUp } = await ask((signal) =>
        counts.of(endpoint, signal),
      );
      const held = { ...(oldestHeld && { oldestHeld }), ...(heldUp && { heldUp }) };
      return { endpoint, waiting, parked, consumers, ...held, problem: undefined };
    } catch (error) {
      if (!(error instanceof TransportError && error.permanent)) throw error;
      return {
        endpoint,
        waiting: undefined,
        parked: undefined,
        consumers: undefined,
        problem: error.message,
      };
    }
  };

  const names = wanted ?? (await ask((signal) => counts.discover(signal))).filter(isName).sort();
  const unasked = [...new Set(names)];
  const statuses: EndpointStatus[] = [];
  while (unasked.length > 0)
    statuses.push(...(await Promise.all(unasked.splice(0, ASKED_AT_ONCE).map(statusOf))));
  return statuses;
}

function isName(name: string): boolean {
  return endpointNameProblem(name) === undefined;
}
