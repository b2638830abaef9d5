import type { Clock } from "@ackord/core";
import { GAVE_UP, within } from "@ackord/core/internal";

/** Gives `link` once it has started. Closes it if it cannot start, or if `signal` aborts first. */
export async function started<Link extends { close(): Promise<void> }>(
  clock: Clock,
  link: Link,
  start: Promise<void>,
  signal: AbortSignal,
): Promise<Link> {
  try {
    if ((await within(clock, Infinity, start, signal)) === GAVE_UP) throw signal.reason;
    return link;
  } catch (error) {
    link.close().catch(() => {});
    throw error;
  }
}
