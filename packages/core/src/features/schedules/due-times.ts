import type { Timing } from "./timing.js";

/** What becomes of the due times that passed while no process ran the schedule. */
export type Missed = "once" | "all" | "skip";

/** The most missed due times that `"all"` sends, and the most others that one commit does. */
const MAX_RUNS = 1_000;
/** A process that is later than this was as good as down. */
const LATE = 60_000;
/** A process that has just started leaves an earlier due time for this long to those that were running. */
const LEFT_TO_OTHERS = 1_000;

/** What to do now. */
export interface DueTimes {
  /** Those to send, oldest first. */
  readonly times: readonly number[];
  /** The first and last of those that are passed over. */
  readonly skipped: readonly [from: number, to: number] | undefined;
  /** The first that is left for later. */
  readonly next: number;
}

/** When a process that started at `since` is to deal with the due time `next`. */
export function turnOf(next: number, since: number): number {
  return next < since ? next + LEFT_TO_OTHERS : next;
}

/** `first` is the oldest due time that nobody has dealt with, and is not after `now`. */
export function dueTimes(
  timing: Timing,
  missed: Missed,
  first: number,
  since: number,
  now: number,
): DueTimes {
  const cutoff = now - first > LATE ? now : since;
  const times: number[] = [];
  let skipped: DueTimes["skipped"];
  let next = first;
  if (first < cutoff) {
    const last = lastBefore(timing, first, cutoff);
    for (; missed === "all" && next < last && times.length < MAX_RUNS - 1; next = timing.next(next))
      times.push(next);
    if (missed === "skip") skipped = [first, last];
    else times.push(last);
    if (missed !== "skip" && next < last) skipped = [next, lastBefore(timing, next, last)];
    next = timing.next(last);
  }
  for (const most = times.length + MAX_RUNS; next <= now && times.length < most; next = timing.next(next))
    times.push(next);
  return { times, skipped, next };
}

/** The last due time before `end`, given an earlier one. It bisects, since a year may hold millions. */
function lastBefore(timing: Timing, first: number, end: number): number {
  let last = first;
  for (let none = end; timing.next(last) < end;) {
    const middle = Math.floor((last + none) / 2);
    const found = timing.next(middle);
    if (found < end) last = found;
    else none = middle;
  }
  return last;
}
