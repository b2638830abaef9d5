// Imported, here and elsewhere in core, because a test runner's fake timers replace the global one.
import { setImmediate } from "node:timers";
import type { Clock } from "./clock.js";
import { TransportError } from "./errors.js";

/** How long a forced close waits for its last words to leave. */
export const FORCE_GRACE = 250;

/** What {@link within} gives when it stops waiting. */
export const GAVE_UP: unique symbol = Symbol("gave up");

/** What a wait needs of an `AbortSignal`. A real one takes Node microseconds to build, which is too much for each message. */
export interface StopSignal {
  readonly aborted: boolean;
  readonly reason: unknown;
  throwIfAborted(): void;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

const RESOLVED = Promise.resolve();

/** Calls back once the running code has ended. Jest's fake timers would hold back a `queueMicrotask`. */
export function soon(task: () => void): void {
  void RESOLVED.then(task);
}

/** Waits for `work`, but not past `timeout` or `signal`. A later rejection of `work` is ignored. */
export function within<Value>(
  clock: Clock,
  timeout: number,
  work: PromiseLike<Value>,
  signal?: StopSignal,
): Promise<Value | typeof GAVE_UP> {
  return new Promise((resolve, reject) => {
    const finish = (): void => {
      timer?.cancel();
      signal?.removeEventListener("abort", giveUp);
    };
    const giveUp = (): void => {
      finish();
      resolve(GAVE_UP);
    };
    // A wait of no time must end even on a virtual clock that nobody moves.
    const timer = timeout > 0 ? clock.setTimer(timeout, giveUp) : undefined;
    if (!timer || signal?.aborted) setImmediate(giveUp);
    signal?.addEventListener("abort", giveUp);
    work.then(
      (value) => (finish(), resolve(value)),
      (error: unknown) => (finish(), reject(error)),
    );
  });
}

/** Starts `work` and waits for it, but rejects with the reason as soon as `signal` aborts. */
export function unlessAborted<Value>(signal: StopSignal, work: () => PromiseLike<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const working = work();
    const giveUp = (): void => reject(signal.reason as Error);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    working.then(
      (value) => (signal.removeEventListener("abort", giveUp), resolve(value)),
      (error: Error) => (signal.removeEventListener("abort", giveUp), reject(error)),
    );
  });
}

/** How long a request may go unanswered. */
export interface TimeLimit {
  /** The source of the timer. */
  readonly clock: Clock;
  /** In milliseconds. May be `Infinity`. */
  readonly timeout: number;
  /** Builds the rejection. By default it is a `TransportError` that gives the timeout. */
  readonly timedOut?: (timeout: number) => Error;
}

/** What else ends a call to {@link answerWithin}, and what follows. */
export interface AnswerOptions<Value> {
  /** Ends the wait, with its reason. */
  readonly signal?: StopSignal | undefined;
  /** Frees an answer that comes after the wait has ended. */
  readonly discard?: ((late: Value) => unknown) | undefined;
}

/**
 * Like {@link within}, but rejects when it stops waiting. `request` gets a signal of its own, which then aborts,
 * so a client that leaves listeners on the signals that it is given leaks none.
 */
export async function answerWithin<Value>(
  { clock, timeout, timedOut = noAnswer }: TimeLimit,
  request: (signal: AbortSignal) => PromiseLike<Value>,
  { signal, discard }: AnswerOptions<Value> = {},
): Promise<Value> {
  signal?.throwIfAborted();
  const abandoned = new AbortController();
  const work = Promise.resolve(request(abandoned.signal));
  const answer = await within(clock, timeout, work, signal);
  if (answer !== GAVE_UP) return answer;
  abandoned.abort();
  // Nobody is left to tell.
  work.then(discard).catch(() => {});
  throw signal?.aborted ? signal.reason : timedOut(timeout);
}

export function noAnswer(timeout: number): Error {
  return new TransportError(`The broker did not answer within ${Math.round(timeout)} ms`);
}

/** Resolves after `delay`, or sooner if `signal` aborts. */
export async function sleep(clock: Clock, delay: number, signal?: StopSignal): Promise<void> {
  await within(clock, delay, new Promise<never>(() => {}), signal);
}

/** Doubles from `first` up to `longest`, less up to half by chance, so that many clients do not act in step. */
export function backOff(failures: number, first: number, longest: number): number {
  return Math.min(longest, first * 2 ** (failures - 1)) * (1 - Math.random() / 2);
}
