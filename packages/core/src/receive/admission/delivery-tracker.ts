import { toError } from "../../base/errors.js";
import { LinkedQueue } from "../../base/linked-queue.js";
import type { Reporter } from "../../base/reporter.js";
import type { FinalSettlement, Settlement } from "../../seam/receiver.js";
import type { CompletionMemory, Remembered } from "./completion-memory.js";
import type { Job } from "../job.js";
import type { MessageLabel } from "../processor.js";
import { DROP, RELEASE } from "../outcomes.js";

/** Where a {@link DeliveryTracker} sends each delivery. */
export interface TrackerOwner<Message, Label extends MessageLabel> {
  /** Nothing is known of its message. It must come back through `finish`, whether or not it runs. */
  needsRun(job: Job<Message, Label>): void;
  settle(job: Job<Message, Label>, settlement: Settlement): void;
  suppressed(job: Job<Message, Label>): void;
}

/** Says whether a delivery needs a run, or is settled from memory, or waits for an earlier run of its message. */
export class DeliveryTracker<Message, Label extends MessageLabel> {
  readonly #memory: CompletionMemory;
  readonly #reporter: Reporter;
  readonly #owner: TrackerOwner<Message, Label>;
  /** The keys whose outcome is being decided, each with any later deliveries that wait for it. */
  readonly #deciding = new Map<string, LinkedQueue<Job<Message, Label>> | undefined>();

  constructor(memory: CompletionMemory, reporter: Reporter, owner: TrackerOwner<Message, Label>) {
    this.#memory = memory;
    this.#reporter = reporter;
    this.#owner = owner;
  }

  admit(job: Job<Message, Label>): void {
    const { key } = job;
    if (job.isSettled) return;
    if (key === undefined) return this.#owner.needsRun(job);
    const outcome = this.#memory.recall(key);
    if (outcome && applies(outcome, job)) return this.#suppress(job, outcome);
    if (this.#deciding.has(key)) return this.#wait(job, key);
    this.#deciding.set(key, undefined);
    if (this.#memory.isShared) void this.#consultStore(job, key);
    else this.#owner.needsRun(job);
  }

  /** Like `admit`, for a job that can wait: it says whether the job is now deciding its key, and does nothing else. */
  claim({ key }: Job<Message, Label>): boolean {
    if (key === undefined) return true;
    if (this.#memory.isShared || this.#memory.recall(key) || this.#deciding.has(key)) return false;
    this.#deciding.set(key, undefined);
    return true;
  }

  /** The job will be admitted again. */
  disclaim({ key }: Job<Message, Label>): void {
    if (key !== undefined) this.#wakeWaiting(key);
  }

  /** Ends the job that was deciding its key. The outcome is remembered before the broker hears of it. */
  finish(job: Job<Message, Label>, decided: Settlement): void {
    const { key } = job;
    if (key === undefined) return this.#owner.settle(job, decided);
    const outcome =
      decided.kind === "dead-letter" ? { ...decided, identity: job.delivery.identity } : decided;
    const isFinished = outcome.kind !== "release" && outcome !== DROP;
    if (isFinished) this.#memory.remember(key, outcome);
    if (isFinished && this.#memory.isShared) void this.#shareThenSettle(job, key, outcome);
    else this.#owner.settle(job, outcome);
    this.#wakeWaiting(key);
  }

  settlementFailed(job: Job<Message, Label>, settlement: Settlement, error: Error): void {
    // The broker redelivers a message that is not settled, which is all that a release asks for.
    if (settlement.kind === "release") return;
    if (job.key !== undefined && settlement !== DROP) this.#memory.protect(job.key, settlement);
    this.#reporter.emit("settlementFailed", { ...job.about, error });
  }

  #wait(job: Job<Message, Label>, key: string): void {
    if (job.lease.aborted) return this.#owner.settle(job, RELEASE);
    const waiting = this.#deciding.get(key) ?? new LinkedQueue();
    this.#deciding.set(key, waiting);
    job.stage = "waiting-for-earlier-run";
    job.place = waiting.push(job);
  }

  async #consultStore(job: Job<Message, Label>, key: string): Promise<void> {
    job.stage = "checking-store";
    const outcome = await this.#memory.recallShared(key).catch((error) => this.#storeFailed(job, error));
    if (!outcome || !applies(outcome, job)) return this.#owner.needsRun(job);
    this.#memory.remember(key, outcome);
    this.#suppress(job, outcome);
    this.#wakeWaiting(key);
  }

  async #shareThenSettle(job: Job<Message, Label>, key: string, outcome: FinalSettlement): Promise<void> {
    job.outcome = outcome;
    job.stage = "settling";
    await this.#memory.rememberShared(key, outcome).catch((error) => this.#storeFailed(job, error));
    this.#owner.settle(job, outcome);
  }

  /** They find the outcome in memory. After a release there is none, so the first of them runs. */
  #wakeWaiting(key: string): void {
    const waiting = this.#deciding.get(key);
    this.#deciding.delete(key);
    for (let job; (job = waiting?.shift());) this.admit(job);
  }

  #suppress(job: Job<Message, Label>, outcome: FinalSettlement): void {
    this.#reporter.emit("suppressed", job.about);
    this.#owner.suppressed(job);
    this.#owner.settle(job, outcome);
  }

  #storeFailed(job: Job<Message, Label>, error: unknown): undefined {
    this.#reporter.emit("trackingFailed", { ...job.about, error: toError(error) });
  }
}

/**
 * A dead letter that someone moves back keeps its send id, and must run. It comes as a first delivery, which
 * tells it from a lost settlement. The broker's own identity needs no such test, since a move changes it.
 */
function applies<Message, Label extends MessageLabel>(
  outcome: Remembered,
  { delivery, label }: Job<Message, Label>,
): boolean {
  if (outcome.kind === "complete") return true;
  const { identity, custody, redelivered } = delivery;
  const isSame = identity !== undefined && (identity === outcome.identity || label.key?.endsWith(identity));
  return custody === "dead-letters" && (redelivered || isSame === true);
}
