import { systemClock } from "../../base/clock.js";
import type { BusPart } from "../../base/part.js";
import { within } from "../../base/wait.js";
import type { Counts } from "../../seam/counts.js";
import { progressOf, type Vitals, worstOf } from "./progress.js";

/** How long `connect` waits, in real time, for the broker to have the first report. Handling does not depend on it. */
const FIRST_REPORT = 2_000;

/**
 * Lets other processes see whether this one gets on with its messages, which no count of a broker's shows.
 * `vitalsOf` gives one entry for each queue of an endpoint, and a renamed endpoint has several.
 */
export function progressPart(
  counts: Counts | undefined,
  endpoints: readonly string[],
  vitalsOf: (endpoint: string) => readonly Vitals[],
): BusPart {
  const closed = new AbortController();
  return {
    async connect() {
      if (!counts?.report || endpoints.length === 0) return;
      const read = (endpoint: string): ReturnType<typeof worstOf> =>
        worstOf(vitalsOf(endpoint).map(progressOf));
      await within(systemClock, FIRST_REPORT, counts.report(endpoints, read, closed.signal));
    },
    close: async () => closed.abort(),
  };
}
