import timers from "node:timers";

// A test runner's fake timers replace the globals and this module's members, so the real ones are taken now.
const { setImmediate, setTimeout, clearTimeout } = timers;

/** Something else in the process may keep the loop busy for ever. */
const MAX_TURNS = 1_000;

/** Shared, so that two who wait do not take each other for work. */
let turn: Promise<boolean> | undefined;

/** Waits one turn of the event loop, and says whether anything is queued for the next. */
function nextTurn(): Promise<boolean> {
  return (turn ??= new Promise((resolve) =>
    setImmediate(() => {
      turn = undefined;
      resolve(process.getActiveResourcesInfo().includes("Immediate"));
    }),
  ));
}

/** Waits until no microtask or immediate is left, and gives false if they kept coming. I/O is not waited for. */
export async function quiet(maxTurns: number = MAX_TURNS): Promise<boolean> {
  for (let turns = 0; turns < maxTurns; turns++) if (!(await nextTurn())) return true;
  return false;
}

/** Real milliseconds since some fixed moment. Fake timers replace `Date`, `performance` and `hrtime`. */
export function realTime(): number {
  return process.uptime() * 1_000;
}

/** Calls back after `delay` real milliseconds, and gives a function that cancels. */
export function afterRealTime(delay: number, callback: () => void): () => void {
  const timer = setTimeout(callback, delay);
  return () => clearTimeout(timer);
}
