import { AckordError, PermanentError, type PublishError, toError } from "../errors.js";
import { GAVE_UP, sleep, within } from "../flow/wait.js";
import { bareParkedCopy, cut, parkedCopies, retryCopy } from "../message/copies.js";
import type { DeliveryEvent } from "../observe/events.js";
import { COMPLETE } from "../receive/completion-tracker.js";
import type { Run } from "../receive/processor.js";
import type { OutgoingMessage } from "../seam/messages.js";
import type { Delivery, Settlement } from "../seam/receiver.js";
import { type EndpointServices, StuckHandlerError } from "./attempt.js";
import { UnreadableMessageError } from "./decode.js";
import type { Incoming } from "./incoming.js";
import { sendPersistently } from "./persistent-send.js";
import {
  MAX_IMMEDIATE_RETRIES,
  parseRecovery,
  type Recovery,
  recoveryByRetryOptions,
} from "./recovery-policy.js";

const ON_ERROR_TIMEOUT = 30_000;
const MAX_COPY_REFUSALS = 3;
/** How often to try again to park a message that must not be given back. */
const HOLD_INTERVAL = 10_000;

/** What becomes of one delivery whose attempts fail. A method rejects if it could not make the message safe. */
export class ErrorPipeline {
  readonly #services: EndpointServices;
  readonly #delivery: Delivery;
  readonly #incoming: Incoming;
  readonly #run: Run;
  #immediateRetries = 0;

  constructor(services: EndpointServices, delivery: Delivery, incoming: Incoming, run: Run) {
    this.#services = services;
    this.#delivery = delivery;
    this.#incoming = incoming;
    this.#run = run;
  }

  /** Gives the settlement, or `undefined` for another attempt now. */
  async recover(error: Error, attempt: number): Promise<Settlement | undefined> {
    const { reporter, endpoint, clock } = this.#services;
    if (error instanceof StuckHandlerError) {
      const what = `Endpoint "${endpoint.name}" gave up on a handler of message ${this.#incoming.id}`;
      reporter.critical("stuck-handler", endpoint.name, what, error);
    }
    const recovery = await this.#decide(error, attempt);
    if (recovery === "park") return this.park(error, attempt);
    if (recovery === "discard") {
      reporter.emit("discarded", { ...this.#about(), attempts: attempt, error });
      return COMPLETE;
    }
    if (recovery !== "retry") return this.#retryLater(error, attempt, recovery.delay);
    if (++this.#immediateRetries > MAX_IMMEDIATE_RETRIES) return this.park(error, attempt);
    reporter.emit("retried", { ...this.#about(), attempt, delay: 0, error });
    // A handler that fails without waiting must not keep the event loop to itself.
    await sleep(clock, 0);
    return undefined;
  }

  /** With `mustHold`, the message is never given back, since its work is finished or is left to a copy. */
  async park(error: Error, attempts: number, mustHold: boolean = false): Promise<Settlement> {
    const { reporter, endpoint, clock } = this.#services;
    const { shutdown, lease } = this.#run;
    for (let tries = 0; ; tries++) {
      try {
        const settlement = await this.#tryToPark(error, attempts);
        reporter.emit("parked", { ...this.#about(), attempts, error });
        return settlement;
      } catch (failure) {
        if (shutdown.aborted || (!mustHold && (this.#canGiveBack() || lease.aborted))) throw failure;
        const what = `Endpoint "${endpoint.name}" is holding message ${this.#incoming.id}, which it cannot park`;
        if (tries === 0) reporter.critical("recovery-failed", endpoint.name, what, toError(failure));
        this.#run.stage = "backing-off";
        await sleep(clock, HOLD_INTERVAL, shutdown.signal);
      }
    }
  }

  /** Near its delivery limit, a queue that we did not create may discard a message that is released. */
  #canGiveBack(): boolean {
    const { custody, deliveryCount } = this.#delivery;
    return custody !== "deleted" && deliveryCount <= this.#services.endpoint.settings.maxDeliveries;
  }

  async #decide(error: Error, attempt: number): Promise<Recovery> {
    const isFinal = [PermanentError, UnreadableMessageError, StuckHandlerError].some(
      (kind) => error instanceof kind,
    );
    if (isFinal) return "park";
    const { clock, endpoint } = this.#services;
    const { retry, onError } = endpoint.settings;
    const defaultAction = recoveryByRetryOptions(retry, attempt);
    if (!onError) return defaultAction;
    const { id, type, message } = this.#incoming;
    try {
      const asked = Promise.resolve(onError({ error, attempt, id, type, message, defaultAction }));
      const action = await within(clock, ON_ERROR_TIMEOUT, asked, this.#run.shutdown.signal);
      if (action !== GAVE_UP) return parseRecovery(action);
      throw new AckordError("on-error-timeout", `onError did not answer within ${ON_ERROR_TIMEOUT} ms`);
    } catch (failure) {
      if (this.#canGiveBack()) throw failure;
      return "park";
    }
  }

  async #retryLater(error: Error, attempt: number, delay: number): Promise<Settlement> {
    const failure = await this.#send(retryCopy(this.#incoming, attempt, delay));
    // The copy may be stored and will then run, so an original that came back would do the work a second time.
    if (failure?.outcome === "unknown") return this.park(error, attempt, true);
    if (failure && (doesNotFit(failure) || !this.#canGiveBack())) return this.park(error, attempt);
    if (failure) throw failure;
    this.#services.reporter.emit("retried", { ...this.#about(), attempt, delay, error });
    return COMPLETE;
  }

  async #tryToPark(error: Error, attempts: number): Promise<Settlement> {
    const incoming = this.#incoming;
    const at = new Date(this.#services.clock.now());
    for (const copy of parkedCopies(incoming, { error, attempts, type: incoming.type, at })) {
      const failure = await this.#send(copy);
      if (!failure) return COMPLETE;
      if (!doesNotFit(failure)) throw failure;
    }
    if (this.#delivery.custody === "dead-letters") {
      return { kind: "dead-letter", reason: cut(error.name, 100), description: cut(error.message, 200) };
    }
    const failure = await this.#send(bareParkedCopy(incoming));
    if (failure) throw failure;
    return COMPLETE;
  }

  async #send(copy: OutgoingMessage): Promise<PublishError | undefined> {
    const failure = await sendPersistently(this.#services, [copy], this.#run, MAX_COPY_REFUSALS);
    // A closed bus refuses every copy for good, which must not be taken for this one not fitting.
    if (failure && this.#run.shutdown.aborted) throw failure;
    return failure;
  }

  #about(): DeliveryEvent {
    const { endpoint, id, type } = this.#incoming;
    return { endpoint, id, type };
  }
}

/** The broker is there, and so is the queue, but it will never take this copy. */
function doesNotFit({ retryable, outcome }: PublishError): boolean {
  return !retryable && outcome !== "unroutable";
}
