import { cut, shorten } from "../../base/cut.js";
import { storableError } from "../../message/copies.js";
import { HEADER } from "../../message/wire-headers.js";
import type { EndpointJob } from "../../receive/extension.js";
import { DROP, type Outcome, RELEASE, YIELD } from "../../receive/outcomes.js";
import { type Failure, PARK, type Setback, type Step } from "../../receive/recovery/decide.js";
import { hasTurn } from "../ordering/has-turn.js";
import { awaitTurn, block, putOff } from "./decisions.js";
import { type HoldDesk, type HoldsOptions, OvertakenError } from "./hold-desk.js";
import { StoredDelivery } from "./stored-delivery.js";
import { nameOf } from "./waiting-message.js";

/** Starts a hold when a message is about to be parked, is over its rate limit, or has come before its saga's start. */
export class HoldRecovery {
  readonly #options: HoldsOptions;
  readonly #desk: HoldDesk;
  /** The failures that the store has heard of, and those among them that must end in parking. */
  readonly #recorded = new WeakSet<Setback>();
  readonly #mustPark = new WeakSet<Setback>();
  readonly #holding = new WeakSet<EndpointJob>();

  constructor(options: HoldsOptions, desk: HoldDesk) {
    this.#options = options;
    this.#desk = desk;
  }

  /** By this header, a replay or a discard finds the hold. */
  parkedHeaders(job: EndpointJob): Record<string, string> | undefined {
    return this.#holding.has(job) ? { [HEADER.holds]: nameOf(job.label) } : undefined;
  }

  /** The store hears of a failure first, and then the step that was chosen is chosen again and taken. */
  recover(step: Step, failure: Failure, job: EndpointJob, setback: Setback): Step {
    const { starts, ordering } = this.#options;
    if (step.action === "retry-later" && this.#mustPark.has(setback)) return PARK;
    if (job.label.key === undefined || this.#recorded.has(setback)) return step;
    const first = (tell: () => Promise<Outcome | void>): Step => ({
      action: "extension",
      take: async () => {
        const outcome = await this.#desk.orLater(job, tell);
        if (!outcome) this.#recorded.add(setback);
        return outcome ?? failure;
      },
    });
    if (setback.error instanceof OvertakenError) return { action: "extension", take: async () => RELEASE };
    const isEarly = starts?.isEarly(setback.error) ?? false;
    if (step.action === "retry-later" && isEarly) return first(() => this.#putOff(job, setback, step.delay));
    if (step.action === "retry-later" && hasTurn(setback.error))
      return first(() => this.#awaitTurn(job, step.delay));
    if (step.action === "discard" && this.#desk.concerns(job))
      return first(() => this.#desk.finish(job.label));
    if (step.action !== "park" || ordering.failed.skipped(job)) return step;
    return first(() => this.#block(job, setback, isEarly));
  }

  async #putOff(job: EndpointJob, setback: Setback, delay: number): Promise<Outcome | void> {
    const { label, about } = job;
    const hasRoom = this.#desk.hasRoom;
    const verdict = await this.#desk.decide(label, (standing, message) =>
      putOff(standing, message, { delay, hasRoom }),
    );
    if (verdict === "full") return undefined;
    if (verdict === "not-its-turn") return this.#behind(job);
    if (verdict === "parked") {
      this.#mustPark.add(setback);
      return this.#block(job, setback, true);
    }
    this.#desk.known.set(label.key as string, true);
    this.#options.reporter.emit("retried", {
      ...about,
      attempt: setback.attempt,
      delay,
      error: setback.error,
    });
    this.#desk.drainer.wake();
    return job.delivery instanceof StoredDelivery ? RELEASE : DROP;
  }

  async #awaitTurn(job: EndpointJob, delay: number): Promise<Outcome> {
    const { label } = job;
    // The later members of a batch follow the first of their key into the store, and must not get there before it.
    if (this.#options.ordering.keys.before(job)) return YIELD;
    const turn = { dueIn: delay, pace: this.#options.pace };
    if (!(await this.#desk.decide(label, (standing, message) => awaitTurn(standing, message, turn))))
      return this.#behind(job);
    this.#desk.known.set(label.key as string, true);
    this.#desk.clearStuck(job);
    this.#desk.drainer.wake();
    return DROP;
  }

  async #block(job: EndpointJob, { error }: Setback, isEarly: boolean): Promise<Outcome | void> {
    const { order, reporter } = this.#options;
    const { label, about } = job;
    const key = label.key as string;
    const holds = order.afterFailure === "hold";
    if (!holds && !this.#desk.concerns(job)) return undefined;
    const { name, message: text } = storableError(label, error);
    const brief = { name: cut(name, 100), message: shorten(text, 500) };
    const failure = {
      id: cut(label.id, 255),
      type: label.type && cut(label.type, 255),
      error: brief,
      isEarly,
      holds,
    };
    const verdict = await this.#desk.decide(label, (standing, message) => block(standing, message, failure));
    if (verdict === "not-its-turn") return this.#behind(job);
    this.#desk.clearStuck(job);
    if (verdict === "park-only") return undefined;
    this.#holding.add(job);
    this.#desk.known.set(key, true);
    reporter.emit("keyHeld", { ...about, key, error });
    return undefined;
  }

  /** It failed before its transaction could tell it that its key is held. */
  #behind(job: EndpointJob): Outcome {
    this.#desk.known.set(job.label.key as string, true);
    return job.delivery instanceof StoredDelivery ? RELEASE : YIELD;
  }
}
