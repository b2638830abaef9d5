import { toError } from "../../base/errors.js";
import { LinkedQueue } from "../../base/linked-queue.js";
import type { FinalSettlement, Settlement } from "../../seam/receiver.js";
import type { Gate } from "../extension.js";
import type { Holder, Job } from "../job.js";
import { COMPLETE, type Ending, RELEASE } from "../outcomes.js";
import type { AdmissionOptions } from "./admission.js";
import { CompletionMemory, type Remembered } from "./completion-memory.js";

/** Lets a delivery through only if it needs a run. The others are settled from memory, or wait for an earlier run. */
export class DeliveryTracker implements Gate, Holder {
  readonly #options: AdmissionOptions;
  readonly #memory: CompletionMemory;
  /** The messages whose outcome is being decided, each with any later deliveries that wait for it. */
  readonly #deciding = new Map<string, LinkedQueue<Job> | undefined>();

  constructor(options: AdmissionOptions) {
    this.#options = options;
    this.#memory = new CompletionMemory(options.tracking, options.clock);
  }

  enter(job: Job): boolean {
    const { trackingKey } = job;
    if (job.isSettled) return false;
    if (trackingKey === undefined) return true;
    const outcome = this.#memory.recall(trackingKey);
    if (outcome && applies(outcome, job)) {
      this.#suppress(job, outcome);
    } else if (this.#deciding.has(trackingKey)) {
      this.#wait(job, trackingKey);
    } else {
      this.#startDeciding(job, trackingKey);
      if (!this.#memory.isShared) return true;
      void this.#consultStore(job, trackingKey);
    }
    return false;
  }

  /** Like `enter`, for a job that can wait where it is: unless it may go on at once, nothing happens to it. */
  claim(job: Job): boolean {
    const { trackingKey } = job;
    if (trackingKey === undefined) return true;
    if (this.#memory.isShared || this.#memory.recall(trackingKey) || this.#deciding.has(trackingKey))
      return false;
    this.#startDeciding(job, trackingKey);
    return true;
  }

  /** The job no longer decides its message. Those that waited for it find the outcome in memory, or else the first runs. */
  disclaim(job: Job): void {
    if (!job.isDeciding) return;
    job.isDeciding = false;
    const trackingKey = job.trackingKey as string;
    const waiting = this.#deciding.get(trackingKey);
    this.#deciding.delete(trackingKey);
    for (let next; (next = waiting?.shift());) {
      next.holder = undefined;
      if (this.enter(next)) next.admission.pass(next, this);
    }
  }

  /** One that is only recalled waits on, since the earlier run may yet settle it. */
  unwanted(job: Job): void {
    if (!job.lease.aborted && !job.isSettled) return;
    LinkedQueue.leave(job.place);
    job.admission.finish(job, RELEASE);
  }

  /** The outcome is remembered before the broker hears of it, since RabbitMQ never answers an acknowledgement. */
  finish(job: Job, ending: Ending): void {
    const { trackingKey } = job;
    if (ending.kind === "drop" || ending.kind === "release" || trackingKey === undefined) {
      this.#settle(job, ending.kind === "drop" ? COMPLETE : ending);
    } else {
      const outcome = ending.kind === "dead-letter" ? { ...ending, identity: job.delivery.identity } : ending;
      this.#memory.remember(trackingKey, outcome);
      job.finishedAs = outcome;
      if (this.#memory.isShared) void this.#shareThenSettle(job, trackingKey, outcome);
      else this.#settle(job, outcome);
    }
    this.disclaim(job);
  }

  /** The shutdown deadline has passed, so the broker is told now whatever is known. */
  abandon(job: Job): void {
    this.#settle(job, job.finishedAs ?? RELEASE);
  }

  settlementFailed(job: Job, settlement: Settlement, error: Error): void {
    // The broker redelivers a message that is not settled, which is all that a release asks for.
    if (settlement.kind === "release") return;
    if (job.finishedAs) this.#memory.protect(job.trackingKey as string, job.finishedAs);
    this.#options.reporter.emit("settlementFailed", { ...job.about, error });
  }

  #startDeciding(job: Job, trackingKey: string): void {
    this.#deciding.set(trackingKey, undefined);
    job.isDeciding = true;
  }

  #wait(job: Job, trackingKey: string): void {
    if (job.lease.aborted) return this.#settle(job, RELEASE);
    const waiting = this.#deciding.get(trackingKey) ?? new LinkedQueue();
    this.#deciding.set(trackingKey, waiting);
    job.stage = "waiting-for-earlier-run";
    job.holder = this;
    job.place = waiting.push(job);
  }

  async #consultStore(job: Job, trackingKey: string): Promise<void> {
    job.stage = "checking-store";
    const outcome = await this.#memory
      .recallShared(trackingKey)
      .catch((error) => this.#storeFailed(job, error));
    if (!outcome || !applies(outcome, job)) return job.admission.pass(job, this);
    this.#memory.remember(trackingKey, outcome);
    this.#suppress(job, outcome);
    this.disclaim(job);
  }

  async #shareThenSettle(job: Job, trackingKey: string, outcome: FinalSettlement): Promise<void> {
    job.stage = "settling";
    await this.#memory.rememberShared(trackingKey, outcome).catch((error) => this.#storeFailed(job, error));
    this.#settle(job, outcome);
  }

  #suppress(job: Job, outcome: FinalSettlement): void {
    this.#options.reporter.emit("suppressed", job.about);
    this.#options.processor.suppressed?.(job.label);
    job.finishedAs = outcome;
    this.#settle(job, outcome);
  }

  #settle(job: Job, settlement: Settlement): void {
    if (settlement.kind === "release" && !job.isSettled) this.#options.reporter.emit("released", job.about);
    job.source.settle(job, settlement);
  }

  #storeFailed(job: Job, error: unknown): undefined {
    this.#options.reporter.emit("trackingFailed", { ...job.about, error: toError(error) });
  }
}

/**
 * A dead letter that someone moves back keeps its send id, and must run. It comes as a first delivery, which
 * tells it from a lost settlement. The broker's own identity needs no such test, since a move changes it.
 */
function applies(outcome: Remembered, { delivery, trackingKey }: Job): boolean {
  if (outcome.kind === "complete") return true;
  const { identity, custody, redelivered } = delivery;
  const isSame = identity !== undefined && (identity === outcome.identity || trackingKey?.endsWith(identity));
  return custody === "dead-letters" && (redelivered || isSame === true);
}
