import type { Clock } from "../clock.js";
import { FORCE_GRACE, within } from "../flow/wait.js";
import type { Driver } from "../seam/transport.js";

/** Closes politely for `timeout` milliseconds, and then by force. A driver that fails to close is past helping. */
export async function closeDriver(driver: Driver, clock: Clock, timeout: number): Promise<void> {
  const force = new AbortController();
  const closed = driver.close(force.signal).catch(() => {});
  await within(clock, timeout, closed);
  force.abort();
  await within(clock, FORCE_GRACE, closed);
}
