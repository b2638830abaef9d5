import type { Timer } from "../base/clock.js";
import type { Place } from "../base/linked-queue.js";
import type { SendFailure } from "../seam/sender.js";
import type { Deadline } from "./deadlines.js";

/** One call to publish, from its submission until its promise settles, across any resends. */
export class Publication<Message, Result> {
  readonly message: Message;
  bytes: number;
  readonly result: Result;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: Error) => void;

  stage: "preparing" | "waiting" | "sending" | "written" | "backing-off" | "settled" = "waiting";
  /** Set by the first attempt that goes unanswered. From then on the outcome is confirmed or `unknown`. */
  mayBeStored = false;
  lastFailure: SendFailure | undefined;
  failures = 0;

  /** Counts the submissions to its window. */
  serial = 0;
  /** What it takes of the waiting room, while it is there. */
  charge = 0;
  reserved = false;
  place: Place<Publication<Message, Result>> | undefined;
  /** Its place among the publications of its key. */
  lane: { readonly name: string; readonly place: Place<Publication<Message, Result>> } | undefined;
  deadline: Deadline<Publication<Message, Result>> | undefined;
  signal: AbortSignal | undefined;
  beforeWrite: (() => void) | undefined;
  backOff: Timer | undefined;
  /** Its latest try on a link, which the broker may answer long after the caller has been told. */
  attempt: { abandon(): void } | undefined;

  constructor(
    message: Message,
    bytes: number,
    result: Result,
    resolve: (result: Result) => void,
    reject: (error: Error) => void,
  ) {
    this.message = message;
    this.bytes = bytes;
    this.result = result;
    this.resolve = resolve;
    this.reject = reject;
  }

  /** The true account of a publication that ends with `failure`, given all that happened to it before. */
  verdict(failure: SendFailure): SendFailure {
    if (this.mayBeStored || this.stage === "written") {
      if (failure.outcome === "unknown") return failure;
      return { ...failure, outcome: "unknown", reason: `${failure.reason}, and a write went unanswered` };
    }
    const earlier = this.lastFailure;
    if (!earlier || failure.outcome !== "not-sent") return failure;
    return {
      ...failure,
      outcome: earlier.outcome,
      reason: `${earlier.reason}; then ${failure.reason}`,
      cause: failure.cause ?? earlier.cause,
    };
  }
}
