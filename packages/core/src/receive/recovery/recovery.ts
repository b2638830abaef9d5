import { cut } from "../../base/cut.js";
import { AckordError, type PublishError, toError } from "../../base/errors.js";
import { answerWithin, sleep } from "../../base/wait.js";
import { bareParkedCopy, parkedCopies, retryCopy, storableError } from "../../message/copies.js";
import { countHeader, HEADER } from "../../message/wire-headers.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { Settlement } from "../../seam/receiver.js";
import { sendPersistently } from "../attempt/persistent-send.js";
import type { EndpointParts } from "../endpoint-services.js";
import type { EndpointJob } from "../extension.js";
import type { Progress } from "../job.js";
import { AGAIN, COMPLETE, type Outcome, RELEASE, type Wait, YIELD } from "../outcomes.js";
import { DeferralError, StuckHandlerError } from "./attempt-errors.js";
import { decide, doesNotFit, type Failure, type Setback, type Step } from "./decide.js";
import { deferredCopy, holdFor, noteDeferral } from "./deferral.js";
import { parseRecovery, type Recovery } from "./recovery-policy.js";

const ON_ERROR_TIMEOUT = 30_000;
const MAX_COPY_REFUSALS = 3;
/** How often to try again to park a message that must not be given back. */
const HOLD_INTERVAL = 10_000;

/** How far a job's message has come, in this process or before it was copied. */
export function progressOf({ progress, label: { message } }: EndpointJob): Progress {
  return (
    progress ?? {
      attempt: countHeader(message, HEADER.attempts) + 1,
      deferrals: countHeader(message, HEADER.deferrals),
      retriesHere: 0,
    }
  );
}

/** Takes the steps that `decide` and the extensions ask for, until the job has an outcome. Never rejects. */
export async function recover(parts: EndpointParts, job: EndpointJob, setback: Setback): Promise<Outcome> {
  const outcome = takeSteps(parts, job, setback);
  // A backlog that is being put off must not keep the slots from the messages that can run.
  return setback.error instanceof DeferralError ? { kind: "pending", outcome } : outcome;
}

async function takeSteps(parts: EndpointParts, job: EndpointJob, setback: Setback): Promise<Outcome> {
  const { reporter, endpoint, extensions } = parts;
  if (setback.error instanceof StuckHandlerError) {
    const what = `Endpoint "${endpoint.name}" gave up on a handler of message ${job.label.id}`;
    reporter.critical("stuck-handler", endpoint.name, what, setback.error);
  }
  const steps = new RecoverySteps(parts, job, setback);
  const situation = { ...progressOf(job), settings: endpoint.settings, delivery: job.delivery };
  let result: Failure | Outcome = setback;
  while ("of" in result) {
    if (job.shutdown.aborted) return RELEASE;
    let step = decide(result, { ...situation, isLeaseLost: job.lease.aborted });
    for (const extension of extensions) step = extension.recover?.(step, result, job, setback) ?? step;
    result = await steps
      .take(step)
      .catch((error: unknown) => ({ kind: "give-up", error: toError(error) }) as const);
    if ("kind" in result)
      for (const extension of extensions) extension.recovered?.(job, setback, step, result);
  }
  return result;
}

/** Carries out the steps that follow one setback of one job. */
class RecoverySteps {
  readonly #parts: EndpointParts;
  readonly #job: EndpointJob;
  readonly #setback: Setback;
  readonly #progress: Progress;
  #isHolding = false;

  constructor(parts: EndpointParts, job: EndpointJob, setback: Setback) {
    this.#parts = parts;
    this.#job = job;
    this.#setback = setback;
    this.#progress = progressOf(job);
  }

  async take(step: Step): Promise<Failure | Outcome> {
    const { reporter, clock } = this.#parts;
    const job = this.#job;
    const { error, attempt } = this.#setback;
    switch (step.action) {
      case "give-up":
        return { kind: "give-up", error: step.error };
      case "discard":
        reporter.emit("discarded", { ...job.about, attempts: attempt, error });
        return COMPLETE;
      case "retry":
        job.progress = {
          ...this.#progress,
          attempt: attempt + 1,
          retriesHere: this.#progress.retriesHere + 1,
        };
        reporter.emit("retried", { ...job.about, attempt, delay: 0, error });
        // A handler that fails without waiting must not keep the event loop to itself.
        await sleep(clock, 0);
        return AGAIN;
      case "resume":
        return this.#resume(step.after.wait);
      case "ask-policy":
        return this.#askPolicy(step.suggestion);
      case "retry-later":
        return error instanceof DeferralError ? this.#defer(error, step.inPlace) : this.#retryLater(step);
      case "park-again":
        await this.#hold(step.error);
        return this.#park(step.mustHold);
      case "park":
        return this.#park(step.mustHold);
      case "extension":
        return step.take();
    }
  }

  /** The message has not had its attempt, so a pause or a close takes it back like one that never started. */
  async #resume(wait: Wait): Promise<Outcome> {
    const job = this.#job;
    job.progress = this.#progress;
    job.stage = "backing-off";
    await wait((job.delivery.custody === "deleted" ? job.shutdown : job.recalled).signal);
    return job.isUnwanted ? YIELD : AGAIN;
  }

  async #askPolicy(defaultAction: Recovery): Promise<Failure> {
    const { clock, endpoint } = this.#parts;
    const { error, attempt } = this.#setback;
    const { id, type, message } = this.#job.label;
    const timedOut = (timeout: number): Error =>
      new AckordError("on-error-timeout", `onError did not answer within ${timeout} ms`);
    try {
      const answer = await answerWithin(
        { clock, timeout: ON_ERROR_TIMEOUT, timedOut },
        async () => endpoint.settings.onError?.({ error, attempt, id, type, message, defaultAction }),
        { signal: this.#job.shutdown.signal },
      );
      return { of: "policy-answer", answer: parseRecovery(answer) };
    } catch (failure) {
      return { of: "policy", error: toError(failure) };
    }
  }

  async #retryLater({
    delay,
    inPlace,
    isDeferral,
  }: Step & { action: "retry-later" }): Promise<Failure | Outcome> {
    const job = this.#job;
    const { error, attempt } = this.#setback;
    const spent = isDeferral ? attempt - 1 : attempt;
    const deferrals = isDeferral ? this.#progress.deferrals + 1 : 0;
    const failure = inPlace ? undefined : await this.#send(retryCopy(job.label, spent, delay, deferrals));
    if (failure) return { of: "retry-copy", error: failure };
    this.#parts.reporter.emit("retried", {
      ...job.about,
      attempt: attempt + this.#progress.deferrals,
      delay,
      error,
    });
    if (!inPlace) return COMPLETE;
    job.progress = { attempt: spent + 1, deferrals, retriesHere: 0 };
    return inPlace();
  }

  /** A message that has not failed must not be parked because the broker has no room for its copy. */
  async #defer(error: DeferralError, inPlace: (() => Outcome) | undefined): Promise<Failure | Outcome> {
    const job = this.#job;
    noteDeferral(this.#parts, job, error);
    if (!inPlace) {
      const failure = await this.#send(deferredCopy(job, this.#progress, error));
      if (!failure) return COMPLETE;
      if (failure.outcome === "unknown") return { of: "retry-copy", error: failure };
    }
    job.progress = { ...this.#progress, retriesHere: 0 };
    return inPlace?.() ?? holdFor(this.#parts, error.delay);
  }

  async #park(mustHold: boolean): Promise<Failure | Settlement> {
    const { error, attempt } = this.#setback;
    const attempts = attempt + this.#progress.deferrals;
    try {
      const settlement = await this.#sendParkedCopy(error, attempts);
      this.#parts.reporter.emit("parked", { ...this.#job.about, attempts, error });
      return settlement;
    } catch (failure) {
      return { of: "parking", error: toError(failure), mustHold };
    }
  }

  async #sendParkedCopy(error: Error, attempts: number): Promise<Settlement> {
    const { label: incoming, shutdown, delivery } = this.#job;
    const at = new Date(this.#parts.clock.now());
    const headers: Record<string, string> = {};
    for (const extension of this.#parts.extensions)
      Object.assign(headers, extension.parkedHeaders?.(this.#job));
    for (const copy of parkedCopies(incoming, { error, attempts, type: incoming.type, at, headers })) {
      const failure = await this.#send(copy);
      if (!failure) return COMPLETE;
      // A closed bus refuses every copy for good, which must not be taken for this one not fitting.
      if (!doesNotFit(failure) || shutdown.aborted) throw failure;
    }
    if (delivery.custody === "dead-letters") {
      const { name, message } = storableError(incoming, error);
      return { kind: "dead-letter", reason: cut(name, 100), description: cut(message, 200) };
    }
    const failure = await this.#send(bareParkedCopy(incoming));
    if (failure) throw failure;
    return COMPLETE;
  }

  async #hold(failure: Error): Promise<void> {
    const { reporter, endpoint, clock } = this.#parts;
    const what = `Endpoint "${endpoint.name}" is holding message ${this.#job.label.id}, which it cannot park`;
    if (!this.#isHolding) reporter.critical("recovery-failed", endpoint.name, what, failure);
    this.#isHolding = true;
    this.#job.stage = "backing-off";
    await sleep(clock, HOLD_INTERVAL, this.#job.shutdown.signal);
  }

  #send(copy: OutgoingMessage): Promise<PublishError | undefined> {
    return sendPersistently(this.#parts, [copy], this.#job, MAX_COPY_REFUSALS);
  }
}
