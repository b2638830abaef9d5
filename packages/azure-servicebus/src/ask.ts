import { TransportError } from "@ackord/core";
import type { Clock } from "@ackord/core";

/** How long the broker has to answer one request. */
export interface Patience {
  readonly clock: Clock;
  readonly timeout: number;
}

/** The broker left a request unanswered. */
export class NoAnswerError extends TransportError {
  constructor(timeout: number) {
    super(`Service Bus gave no answer in ${Math.round(timeout)} ms`);
  }
}

/**
 * Bounds a call to the SDK, some of whose promises never settle once the connection has gone. `work` gets a
 * signal of its own, because the SDK leaves listeners on the signals that it is given.
 */
export function ask<Result>(
  { clock, timeout }: Patience,
  signal: AbortSignal | undefined,
  work: (abortSignal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const controller = new AbortController();
    const working = work(controller.signal);
    const finish = (): void => {
      timer.cancel();
      signal?.removeEventListener("abort", onAbort);
    };
    const giveUp = (reason: unknown): void => {
      finish();
      reject(reason);
      controller.abort();
    };
    const onAbort = (): void => giveUp(signal?.reason);
    const timer = clock.setTimer(timeout, () => giveUp(new NoAnswerError(timeout)));
    signal?.addEventListener("abort", onAbort);
    working.finally(finish).then(resolve, reject);
  });
}
