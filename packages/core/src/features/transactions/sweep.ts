import type { Clock } from "../../base/clock.js";
import { sleep } from "../../base/wait.js";
import type { StoreLink } from "./store-link.js";

/** Small, so that no delete holds locks or fills the log for long. */
const BATCH = 1_000;
const BETWEEN_BATCHES = 10;
/** Rows outstay their retention by at most this share of it: ten minutes of a week. */
const LATENESS = 1 / 1_000;
const SHORTEST_INTERVAL = 500;

/** Deletes expired inbox rows and saga instances until the link closes. It starts at once, since a process may be short-lived. */
export async function sweep(link: StoreLink, clock: Clock): Promise<void> {
  const { driver, closed } = link;
  const interval = Math.max(SHORTEST_INTERVAL, driver.retention * LATENESS);
  while (!closed.aborted) {
    // The next sweep makes up for this one, and the relay reports an outage.
    const deleted = await link.call(() => driver.sweep(BATCH)).catch(() => 0);
    await sleep(clock, deleted < BATCH ? interval : BETWEEN_BATCHES, closed);
  }
}
