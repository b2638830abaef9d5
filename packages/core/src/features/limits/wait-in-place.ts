import type { Clock } from "../../base/clock.js";
import { AckordError } from "../../base/errors.js";
import { within } from "../../base/wait.js";
import { expiryOf } from "../../message/wire-headers.js";
import type { EndpointJob, EndpointRun } from "../../receive/extension.js";
import type { Outcome } from "../../receive/outcomes.js";
import type { Setback } from "../../receive/recovery/decide.js";
import { progressOf } from "../../receive/recovery/recovery.js";
import { replyDeadline } from "../requests/clock-difference.js";
import { isRequest } from "../requests/responder.js";

/** A caller is told this long before its deadline, so that the answer reaches it. */
const TIME_TO_TELL = 250;

/** What a run is waiting for. */
export interface Obstacle {
  /** The name of the error that a request's caller gets. */
  readonly name: string;
  /** Ends the sentence "It cannot start by its deadline, since". */
  readonly reason: string;
  /** The least that the wait takes, in milliseconds. */
  readonly atLeast: number;
  /** Resolves when the run should ask again. */
  readonly cleared: Promise<void>;
  /** Whether other keys of an ordered endpoint could run meanwhile. */
  readonly isOwn: boolean;
}

class CannotStartError extends AckordError {
  override readonly name: string;

  constructor({ name, reason }: Obstacle) {
    super("cannot-start", `It cannot start by its deadline, since ${reason}`);
    this.name = name;
  }
}

/** Makes a run wait with its deliveries and its key, and no slot. A request that would start too late fails now. */
export function waitInPlace(clock: Clock, run: EndpointRun, obstacle: Obstacle): Outcome | Setback {
  const { jobs } = run;
  const job = jobs[0] as EndpointJob;
  const expiry = jobs.length === 1 ? expiryOf(job.label.message) : undefined;
  // A caller whose clock is ahead states a deadline that is later than it waits.
  let patience =
    (expiry === undefined ? Infinity : Math.min(expiry, replyDeadline(job.label.message) ?? expiry)) -
    clock.now();
  if (isRequest(job.label) && (patience -= TIME_TO_TELL) <= obstacle.atLeast) {
    return { of: "admission", error: new CannotStartError(obstacle), attempt: progressOf(job).attempt - 1 };
  }
  const tell = (isWaiting: boolean): void => {
    if (!obstacle.isOwn) return;
    for (const { source, delivery } of jobs)
      void source.opened.then((receiver) => receiver?.ordered?.setWaiting(delivery, isWaiting));
  };
  return {
    kind: "postpone",
    async wait(signal) {
      tell(true);
      await within(clock, patience, obstacle.cleared, signal);
      tell(false);
    },
  };
}
