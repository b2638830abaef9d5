/** The one source of time for a bus and its transport. */
export interface Clock {
  /** Milliseconds since the Unix epoch. It may jump, so it dates things and never measures them. */
  now(): number;
  /** Milliseconds since some fixed moment. It never goes back. */
  monotonic(): number;
  /** Calls `callback` once, later, after `delay` milliseconds. With `Infinity` it never does. */
  setTimer(delay: number, callback: () => void): Timer;
}

/** A pending call from {@link Clock.setTimer}. */
export interface Timer {
  /** Does nothing if the call has been made or cancelled. */
  cancel(): void;
}

/** Node fires a longer timeout at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** Real time. Its timers keep the process alive, so that a deadline always gets to settle its promise. */
export const systemClock: Clock = {
  now: () => Date.now(),
  monotonic: () => performance.now(),
  setTimer(delay, callback) {
    let handle: NodeJS.Timeout | undefined;
    const arm = (left: number): void => {
      handle =
        left > LONGEST_TIMEOUT
          ? setTimeout(arm, LONGEST_TIMEOUT, left - LONGEST_TIMEOUT)
          : setTimeout(callback, Math.max(0, Math.ceil(left)));
    };
    if (delay !== Infinity) arm(delay);
    return { cancel: () => clearTimeout(handle) };
  },
};
