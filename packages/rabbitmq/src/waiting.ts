import type { Clock } from "@ackord/core";
import { GAVE_UP, within } from "@ackord/core/adapter";

/** Waits for `work`, or rejects with the signal's reason. `discard` gets a result that comes too late. */
export function unlessAborted<Result>(
  work: Promise<Result>,
  signal: AbortSignal,
  discard?: (late: Result) => unknown,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      reject(signal.reason);
      work.then(discard).catch(() => {});
    };
    if (signal.aborted) return abort();
    signal.addEventListener("abort", abort, { once: true });
    work.finally(() => signal.removeEventListener("abort", abort)).then(resolve, reject);
  });
}

/** Waits for `work`, or rejects after `limit` milliseconds. */
export async function answerWithin<Result>(
  clock: Clock,
  limit: number,
  work: Promise<Result>,
): Promise<Result> {
  const result = await within(clock, limit, work);
  if (result === GAVE_UP) throw new Error(`no answer within ${limit} ms`);
  return result;
}
