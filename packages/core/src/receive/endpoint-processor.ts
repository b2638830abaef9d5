import { toError } from "../base/errors.js";
import { isThenable } from "../base/synchronous.js";
import { hasExpired } from "../message/wire-headers.js";
import type { RawMessage } from "../seam/messages.js";
import type { Delivery } from "../seam/receiver.js";
import { Attempt } from "./attempt/attempt.js";
import { type Envelope, type Incoming, recognize } from "./attempt/incoming.js";
import { ALREADY_DONE } from "./attempt/unit-of-work.js";
import type { EndpointParts } from "./endpoint-services.js";
import type { Diversion, EndpointJob, EndpointRun, Peek } from "./extension.js";
import { COMPLETE, DROP, type Outcome, RELEASE } from "./outcomes.js";
import type { Processor } from "./processor.js";
import type { Setback } from "./recovery/decide.js";
import { progressOf, recover } from "./recovery/recovery.js";

/** What the pump does for an endpoint: an attempt, and then its held sends or the recovery from its failure. */
export class EndpointProcessor implements Processor<RawMessage, Incoming> {
  readonly #parts: EndpointParts;

  constructor(parts: EndpointParts) {
    this.#parts = parts;
  }

  label(delivery: Delivery): Incoming {
    const incoming = recognize(this.#parts, delivery, this.#open);
    for (const extension of this.#parts.extensions) extension.recognized?.(incoming);
    return incoming;
  }

  suppressed(incoming: Incoming): void {
    for (const extension of this.#parts.extensions) extension.finished?.(incoming, []);
  }

  async process(run: EndpointRun): Promise<Outcome | Promise<Outcome>[]> {
    const parts = this.#parts;
    const hadLease = !run.lease.aborted;
    let result: Diversion = run.shutdown.aborted ? RELEASE : this.#dropIfExpired(run);
    for (const extension of parts.extensions) {
      const answer: Diversion | Promise<Diversion> = result ?? extension.beforeAttempt?.(run, this.#peek);
      result = isThenable(answer) ? await answer : answer;
    }
    if (result) return "kind" in result ? result : this.#recover(run, result);

    const number = progressOf(run.jobs[0] as EndpointJob).attempt;
    const attempt = new Attempt(parts, run, number, hadLease);
    let unsent;
    try {
      unsent = await attempt.run();
    } catch (error) {
      return this.#recover(run, { of: "attempt", error: toError(error), attempt: number });
    }
    if (unsent !== ALREADY_DONE && unsent.length > 0) {
      if (run.shutdown.aborted) return RELEASE;
      const error = await attempt.sends.release(unsent, run);
      if (error) return this.#recover(run, { of: "held-sends", error, attempt: number });
    }
    attempt.finish();
    return COMPLETE;
  }

  async #recover(run: EndpointRun, setback: Setback): Promise<Outcome | Promise<Outcome>[]> {
    const { jobs } = run;
    if (jobs.length === 1) return recover(this.#parts, jobs[0] as EndpointJob, setback);
    // Once the work is finished, some of its sends may have gone, so it must not be done again.
    if (setback.of === "attempt" && (await run.takeBack?.(setback.error))) return [];
    return jobs.map((job) => recover(this.#parts, job, setback));
  }

  /** A run of several deliveries does not begin while one of them has expired. */
  #dropIfExpired({ label, jobs }: EndpointRun): Outcome | undefined {
    const { endpoint, id, type, message } = label;
    if (!hasExpired(message, this.#parts.clock) || jobs.length > 1) return undefined;
    this.#parts.reporter.emit("expired", { endpoint, id, type });
    for (const extension of this.#parts.extensions) extension.expired?.(label);
    return DROP;
  }

  readonly #peek: Peek = (run) =>
    new Attempt(this.#parts, run, progressOf(run.jobs[0] as EndpointJob).attempt, false).peek();

  readonly #open = (message: RawMessage): Envelope | undefined => {
    let envelope: Envelope | undefined;
    for (const extension of this.#parts.extensions) envelope ??= extension.open?.(message);
    return envelope;
  };
}
