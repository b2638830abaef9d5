import type { Clock } from "../../base/clock.js";
import { sleep } from "../../base/wait.js";
import type { StoreLink } from "./store-link.js";

/** Small, so that no delete holds locks or fills the log for long. */
const BATCH = 1_000;
const BETWEEN_BATCHES = 10;
/** Rows outstay their retention by at most this share of it: ten minutes of a week. */
const LATENESS = 1 / 1_000;
const SHORTEST_INTERVAL = 500;

/**
 * Deletes what is past its retention, until the link closes. It starts at once, since a process may be short-lived.
 * A bus that polls rarely, as the test bus does, sweeps only when something has expired, or as often as it polls.
 */
export async function sweep(link: StoreLink, clock: Clock, pollInterval: number): Promise<void> {
  const { driver, closed } = link;
  const interval = Math.max(SHORTEST_INTERVAL, driver.retention * LATENESS);
  const sweepOnce = async (): Promise<number> => {
    if ((await link.call(() => driver.sweep(BATCH))) >= BATCH) return BETWEEN_BATCHES;
    if (pollInterval <= interval) return interval;
    // What is written from now on is kept for a whole retention.
    const next = (await link.call(() => driver.nextExpiry())) ?? driver.retention;
    return Math.min(next + interval, pollInterval);
  };
  // The next sweep makes up for one that fails, and the relay reports an outage.
  while (!closed.aborted) await sleep(clock, await sweepOnce().catch(() => interval), closed);
}
