import type { Clock } from "../base/clock.js";
import { FORCE_GRACE, within } from "../base/wait.js";
import type { Driver } from "../seam/transport.js";

/** Closes politely until `timeout` or `overdue`, and then by force. A driver that fails to close is past helping. */
export async function closeDriver(
  driver: Driver,
  clock: Clock,
  timeout: number,
  overdue?: AbortSignal,
): Promise<void> {
  const force = new AbortController();
  const closed = driver.close(force.signal).catch(() => {});
  await within(clock, timeout, closed, overdue);
  force.abort();
  await within(clock, FORCE_GRACE, closed);
}
