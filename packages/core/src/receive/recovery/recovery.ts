import type { EndpointServices } from "../endpoint-services.js";
import type { Incoming } from "../attempt/incoming.js";
import { sendPersistently } from "../attempt/persistent-send.js";
import { AckordError, type PublishError, toError } from "../../base/errors.js";
import { answerWithin, sleep } from "../../base/wait.js";
import { bareParkedCopy, parkedCopies, retryCopy } from "../../message/copies.js";
import { cut } from "../../base/cut.js";
import type { DeliveryEvent } from "../../base/events.js";
import type { Postponement, Run } from "../processor.js";
import { COMPLETE, RELEASE } from "../outcomes.js";
import { isRequest, type Responder } from "../../features/requests/responder.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { Delivery, Settlement } from "../../seam/receiver.js";
import { StuckHandlerError } from "./attempt-errors.js";
import { decide, doesNotFit, type Failure, type Situation, type Step } from "./decide.js";
import type { RetryProgress } from "../../features/ordering/in-place-retries.js";
import { parseRecovery, type Recovery } from "./recovery-policy.js";

const ON_ERROR_TIMEOUT = 30_000;
const MAX_COPY_REFUSALS = 3;
/** How often to try again to park a message that must not be given back. */
const HOLD_INTERVAL = 10_000;

/** How a delivery goes on after a failure: it is settled, or has the attempt with this number, now or later. */
export type Recovered =
  | Settlement
  | { readonly kind: "attempt"; readonly number: number }
  | (Postponement & RetryProgress);

/** The delivery that has failed. */
export interface Failing {
  readonly delivery: Delivery;
  readonly incoming: Incoming;
  readonly run: Run;
  readonly deferrals: number;
}

/** What the message is retried, parked or discarded for. */
interface Cause {
  readonly error: Error;
  readonly attempt: number;
}

/** Takes the steps that {@link decide} asks for, for one delivery. */
export class ErrorPipeline {
  readonly #services: EndpointServices;
  readonly #responder: Responder;
  readonly #delivery: Delivery;
  readonly #incoming: Incoming;
  readonly #run: Run;
  readonly #deferrals: number;
  #retriesHere = 0;
  #isHolding = false;

  constructor(
    services: EndpointServices,
    responder: Responder,
    { delivery, incoming, run, deferrals }: Failing,
  ) {
    this.#services = services;
    this.#responder = responder;
    this.#delivery = delivery;
    this.#incoming = incoming;
    this.#run = run;
    this.#deferrals = deferrals;
  }

  /** Rejects if it could not make the message safe. */
  async recover(
    of: "attempt" | "deliveries" | "held-sends",
    error: Error,
    attempt: number,
  ): Promise<Recovered> {
    const { reporter, endpoint } = this.#services;
    if (error instanceof StuckHandlerError) {
      const what = `Endpoint "${endpoint.name}" gave up on a handler of message ${this.#incoming.id}`;
      reporter.critical("stuck-handler", endpoint.name, what, error);
    }
    let result: Failure | Recovered = { of, error };
    while ("of" in result)
      result = await this.#take(decide(result, this.#situation(attempt)), { error, attempt });
    return result;
  }

  #situation(attempt: number): Situation {
    return {
      settings: this.#services.endpoint.settings,
      delivery: this.#delivery,
      attempt,
      retriesHere: this.#retriesHere,
      deferrals: this.#deferrals,
      isRequest: isRequest(this.#incoming),
      isLeaseLost: this.#run.lease.aborted,
      isShutDown: this.#run.shutdown.aborted,
    };
  }

  async #take(step: Step, cause: Cause): Promise<Failure | Recovered> {
    const { reporter, clock } = this.#services;
    const { error, attempt } = cause;
    switch (step.action) {
      case "release":
        return RELEASE;
      case "give-up":
        throw step.error;
      case "discard":
        reporter.emit("discarded", { ...this.#about(), attempts: attempt, error });
        return COMPLETE;
      case "retry":
        this.#retriesHere++;
        reporter.emit("retried", { ...this.#about(), attempt, delay: 0, error });
        // A handler that fails without waiting must not keep the event loop to itself.
        await sleep(clock, 0);
        return { kind: "attempt", number: attempt + 1 };
      case "resume":
        return this.#resume(step.after.wait, attempt);
      case "ask-policy":
        return this.#askPolicy(cause, step.suggestion);
      case "retry-later":
        return this.#retryLater(cause, step);
      case "tell-caller":
        await this.#responder.fail(this.#incoming, error, this.#run);
        reporter.emit("requestFailed", { ...this.#about(), attempts: attempt, error });
        return COMPLETE;
      case "park-again":
        await this.#hold(step.error);
        return this.#park(cause, step.mustHold);
      case "park":
        return this.#park(cause, step.mustHold);
    }
  }

  /** The message has not had its attempt, so a pause or a close takes it back like one that never started. */
  async #resume(wait: (signal: AbortSignal) => Promise<void>, attempt: number): Promise<Recovered> {
    const run = this.#run;
    const mustStay = this.#delivery.custody === "deleted";
    run.stage = "backing-off";
    await wait((mustStay ? run.shutdown : run.recalled).signal);
    if (mustStay || !run.recalled.aborted) return { kind: "attempt", number: attempt };
    return { kind: "postpone", delay: 0, number: attempt, deferrals: this.#deferrals };
  }

  async #askPolicy({ error, attempt }: Cause, defaultAction: Recovery): Promise<Failure> {
    const { clock, endpoint } = this.#services;
    const { id, type, message } = this.#incoming;
    const timedOut = (timeout: number): Error =>
      new AckordError("on-error-timeout", `onError did not answer within ${timeout} ms`);
    try {
      const answer = await answerWithin(
        { clock, timeout: ON_ERROR_TIMEOUT, timedOut },
        async () => endpoint.settings.onError?.({ error, attempt, id, type, message, defaultAction }),
        { signal: this.#run.shutdown.signal },
      );
      return { of: "policy-answer", answer: parseRecovery(answer) };
    } catch (failure) {
      return { of: "policy", error: toError(failure) };
    }
  }

  async #retryLater(
    { error, attempt }: Cause,
    { delay, inPlace, isDeferral }: Step & { action: "retry-later" },
  ): Promise<Failure | Recovered> {
    const spent = isDeferral ? attempt - 1 : attempt;
    const deferrals = isDeferral ? this.#deferrals + 1 : 0;
    const failure = inPlace
      ? undefined
      : await this.#send(retryCopy(this.#incoming, spent, delay, deferrals));
    if (failure) return { of: "retry-copy", error: failure };
    const retry = { attempt: attempt + this.#deferrals, delay, error };
    this.#services.reporter.emit("retried", { ...this.#about(), ...retry });
    return inPlace ? { kind: "postpone", delay, number: spent + 1, deferrals } : COMPLETE;
  }

  async #park({ error, attempt }: Cause, mustHold: boolean): Promise<Failure | Settlement> {
    const attempts = attempt + this.#deferrals;
    try {
      const settlement = await this.#sendParkedCopy(error, attempts);
      this.#services.reporter.emit("parked", { ...this.#about(), attempts, error });
      return settlement;
    } catch (failure) {
      return { of: "parking", error: toError(failure), mustHold };
    }
  }

  async #sendParkedCopy(error: Error, attempts: number): Promise<Settlement> {
    const incoming = this.#incoming;
    const at = new Date(this.#services.clock.now());
    for (const copy of parkedCopies(incoming, { error, attempts, type: incoming.type, at })) {
      const failure = await this.#send(copy);
      if (!failure) return COMPLETE;
      // A closed bus refuses every copy for good, which must not be taken for this one not fitting.
      if (!doesNotFit(failure) || this.#run.shutdown.aborted) throw failure;
    }
    if (this.#delivery.custody === "dead-letters") {
      return { kind: "dead-letter", reason: cut(error.name, 100), description: cut(error.message, 200) };
    }
    const failure = await this.#send(bareParkedCopy(incoming));
    if (failure) throw failure;
    return COMPLETE;
  }

  async #hold(failure: Error): Promise<void> {
    const { reporter, endpoint, clock } = this.#services;
    const what = `Endpoint "${endpoint.name}" is holding message ${this.#incoming.id}, which it cannot park`;
    if (!this.#isHolding) reporter.critical("recovery-failed", endpoint.name, what, failure);
    this.#isHolding = true;
    this.#run.stage = "backing-off";
    await sleep(clock, HOLD_INTERVAL, this.#run.shutdown.signal);
  }

  #send(copy: OutgoingMessage): Promise<PublishError | undefined> {
    return sendPersistently(this.#services, [copy], this.#run, MAX_COPY_REFUSALS);
  }

  #about(): DeliveryEvent {
    const { endpoint, id, type } = this.#incoming;
    return { endpoint, id, type };
  }
}
