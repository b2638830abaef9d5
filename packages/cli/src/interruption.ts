import { constants } from "node:os";
import { systemClock } from "@ackord/core/adapter";
import { answerWithin } from "@ackord/core/internal";
import { CommandError } from "./command-error.js";

/** A launcher such as npx passes on the Ctrl-C that we also get from the terminal. That is not a second one. */
const ECHO = 500;

/**
 * From now on, the first SIGINT or SIGTERM aborts the result, and a second ends the process. Until this is
 * called there is nothing to finish, and a signal ends the process in the ordinary way.
 */
export function watchForInterruption(): AbortSignal {
  const controller = new AbortController();
  let firstAt = Infinity;
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    const exitCode = 128 + constants.signals[name];
    process.on(name, () => {
      if (performance.now() - firstAt > ECHO) process.exit(exitCode);
      firstAt = Math.min(firstAt, performance.now());
      controller.abort(new CommandError("Interrupted", exitCode));
    });
  }
  return controller.signal;
}

/** Stops waiting for work that is safe to abandon. */
export function unlessInterrupted<Result>(work: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  return answerWithin({ clock: systemClock, timeout: Infinity }, work, { signal });
}
