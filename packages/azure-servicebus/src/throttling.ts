import type { Clock } from "@ackord/core";
import { backOff, sleep } from "@ackord/core/internal";
import { faultOf } from "./faults.js";

const FIRST_WAIT = 50;
/** A Standard namespace gets new credits every second. */
const LONGEST_WAIT = 1000;
const USUAL_DURATION = 60_000;

/** When to stop trying. */
export interface RetryLimit {
  readonly clock: Clock;
  readonly signal: AbortSignal;
  /** On the monotonic clock. Default: in a minute. */
  readonly until?: number | undefined;
  /** Which errors are worth another try. Default: throttling. */
  readonly isBusy?: (error: unknown) => boolean;
}

/**
 * Repeats a request that the broker was too busy for, and so has not acted on. This is the exception to the rule that
 * an adapter tries once. Core settles a delivery once, and can only start a declaration, a count or a pass over parked
 * messages again from its beginning, where one that costs more than a second's credits would never end.
 */
export async function retryThrottled<Result>(
  { clock, signal, until = clock.monotonic() + USUAL_DURATION, isBusy = isThrottled }: RetryLimit,
  request: () => Promise<Result>,
): Promise<Result> {
  for (let failures = 1; ; failures++) {
    try {
      return await request();
    } catch (error) {
      const wait = backOff(failures, FIRST_WAIT, LONGEST_WAIT);
      if (!isBusy(error) || clock.monotonic() + wait > until) throw error;
      await sleep(clock, wait, signal);
      signal.throwIfAborted();
    }
  }
}

export function isThrottled(error: unknown): boolean {
  return faultOf(error) === "throttled";
}
