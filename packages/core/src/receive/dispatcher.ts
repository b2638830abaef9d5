import type { Clock } from "../clock.js";
import { toError } from "../errors.js";
import { LinkedQueue } from "../flow/linked-queue.js";
import { backOff, sleep } from "../flow/wait.js";
import type { DeliveryEvent } from "../observe/events.js";
import type { Reporter } from "../observe/reporter.js";
import type { FinalSettlement, Settlement } from "../seam/receiver.js";
import { CompletionTracker, type Remembered } from "./completion-tracker.js";
import type { Job } from "./job.js";
import type { MessageLabel, Processor } from "./processor.js";
import type { TrackingSettings } from "./tracking-options.js";

export const RELEASE: Settlement = { kind: "release" };

const FIRST_RELEASE_BACK_OFF = 1_000;
const LONGEST_RELEASE_BACK_OFF = 60_000;

/** What a pump needs in order to decide each delivery. */
export interface DispatchOptions<Message, Label extends MessageLabel> {
  /** The endpoint's name, for events. */
  readonly name: string;
  /** Names each delivery, and runs those that are not finished. */
  readonly processor: Processor<Message, Label>;
  /** What `trackingOptions` gave. */
  readonly tracking: TrackingSettings<Message>;
  /** The source of every timer. */
  readonly clock: Clock;
  /** Gets the pump's events. */
  readonly reporter: Reporter;
}

/** Decides each delivery: settle it from memory, let it wait for an earlier run, or run it in a free slot. */
export class Dispatcher<Message, Label extends MessageLabel> {
  readonly #options: DispatchOptions<Message, Label>;
  readonly #tracker: CompletionTracker;
  readonly #queue = new LinkedQueue<Job<Message, Label>>();
  /** The keys whose outcome is being decided, each with any later deliveries that wait for it. */
  readonly #deciding = new Map<string, LinkedQueue<Job<Message, Label>> | undefined>();
  readonly #backingOff = new Set<AbortController>();
  #slots = 0;
  #running = 0;
  #isRefusing = false;
  #pipelineFailures = 0;

  constructor(options: DispatchOptions<Message, Label>) {
    this.#options = options;
    this.#tracker = new CompletionTracker(options.tracking, options.clock);
  }

  get running(): number {
    return this.#running;
  }

  setSlots(slots: number): void {
    this.#slots = slots;
    this.#fillSlots();
  }

  /** Gives back what has not started, now and until `accept`. What waits for a running handler still waits. */
  refuse(): void {
    this.#isRefusing = true;
    for (const wait of this.#backingOff) wait.abort();
    const queued: Job<Message, Label>[] = [];
    for (let job; (job = this.#queue.shift());) queued.push(job);
    for (const job of queued) this.#enqueue(job);
  }

  accept(): void {
    this.#isRefusing = false;
  }

  admit(job: Job<Message, Label>): void {
    const { reporter } = this.#options;
    if (reporter.hasListener("received")) {
      const { redelivered, deliveryCount } = job.delivery;
      reporter.emit("received", { ...this.#about(job), redelivered, deliveryCount });
    }
    this.#route(job);
    this.#fillSlots();
  }

  /** A delivery that has not started is given back at once, which frees its place in the receiver's credit. */
  leaseLost(job: Job<Message, Label>, error: Error): void {
    this.#options.reporter.emit("leaseLost", { ...this.#about(job), error });
    if (!job.place?.queue) return;
    LinkedQueue.leave(job.place);
    if (job.stage === "queued") this.#finish(job, RELEASE);
    else this.#settle(job, RELEASE);
    this.#fillSlots();
  }

  settlementFailed(job: Job<Message, Label>, settlement: Settlement, error: Error): void {
    // The broker redelivers a message that is not settled, which is all that a release asks for.
    if (settlement.kind === "release") return;
    if (job.key !== undefined) this.#tracker.protect(job.key, settlement);
    this.#options.reporter.emit("settlementFailed", { ...this.#about(job), error });
  }

  /** The shutdown deadline has passed. */
  abandon(job: Job<Message, Label>, reason: Error): void {
    LinkedQueue.leave(job.place);
    job.shutdown.abort(reason);
    this.#settle(job, job.outcome ?? RELEASE);
  }

  #route(job: Job<Message, Label>): void {
    const { key } = job;
    if (job.isSettled) return;
    if (key === undefined) return this.#enqueue(job);
    const outcome = this.#tracker.recall(key);
    if (outcome && this.#applies(outcome, job)) return this.#suppress(job, outcome);
    if (this.#deciding.has(key)) return this.#wait(job, key);
    this.#deciding.set(key, undefined);
    if (this.#tracker.isShared) void this.#consultStore(job, key);
    else this.#enqueue(job);
  }

  /**
   * A dead letter that someone moves back keeps its send id, and must run. It comes as a first delivery, which
   * tells it from a lost settlement. The broker's own identity needs no such test, since a move changes it.
   */
  #applies(outcome: Remembered, { delivery, label }: Job<Message, Label>): boolean {
    if (outcome.kind === "complete") return true;
    const { identity, custody, redelivered } = delivery;
    const isSame = identity !== undefined && (identity === outcome.identity || label.key?.endsWith(identity));
    return custody === "dead-letters" && (redelivered || isSame === true);
  }

  #wait(job: Job<Message, Label>, key: string): void {
    if (job.lease.aborted) return this.#settle(job, RELEASE);
    const waiting = this.#deciding.get(key) ?? new LinkedQueue();
    this.#deciding.set(key, waiting);
    job.stage = "waiting-for-earlier-run";
    job.place = waiting.push(job);
  }

  async #consultStore(job: Job<Message, Label>, key: string): Promise<void> {
    job.stage = "checking-store";
    const outcome = await this.#tracker.recallShared(key).catch((error) => this.#storeFailed(job, error));
    if (outcome && this.#applies(outcome, job)) {
      this.#tracker.remember(key, outcome);
      this.#suppress(job, outcome);
      this.#wakeWaiting(key);
    } else {
      this.#enqueue(job);
    }
    this.#fillSlots();
  }

  #enqueue(job: Job<Message, Label>): void {
    const isUnwanted = job.lease.aborted || (this.#isRefusing && job.delivery.custody !== "deleted");
    if (job.isSettled || isUnwanted) return this.#finish(job, RELEASE);
    job.stage = "queued";
    job.place = this.#queue.push(job);
  }

  #fillSlots(): void {
    while (this.#running < this.#slots) {
      const job = this.#queue.shift();
      if (!job) return;
      if (job.lease.aborted) this.#finish(job, RELEASE);
      else void this.#run(job);
    }
  }

  async #run(job: Job<Message, Label>): Promise<void> {
    let outcome: Settlement | undefined;
    this.#running++;
    job.stage = "handling";
    try {
      outcome = await this.#options.processor.process(job.delivery, job.label, job);
      this.#pipelineFailures = 0;
    } catch (error) {
      void this.#releaseLater(job, toError(error));
    }
    this.#running--;
    if (outcome) this.#finish(job, outcome);
    this.#fillSlots();
  }

  async #releaseLater(job: Job<Message, Label>, error: Error): Promise<void> {
    const { name, clock, reporter } = this.#options;
    if (!job.shutdown.aborted) {
      const what = `Endpoint "${name}" could not deal with the failure of message ${job.label.id}`;
      reporter.critical("recovery-failed", name, what, error);
    }
    const failures = Math.max(++this.#pipelineFailures, job.delivery.deliveryCount);
    const delay = this.#isRefusing ? 0 : backOff(failures, FIRST_RELEASE_BACK_OFF, LONGEST_RELEASE_BACK_OFF);
    const wait = new AbortController();
    job.stage = "backing-off";
    this.#backingOff.add(wait);
    await sleep(clock, delay, wait.signal);
    this.#backingOff.delete(wait);
    this.#finish(job, RELEASE);
    this.#fillSlots();
  }

  /** Ends the job that was deciding its key. The outcome is remembered before the broker hears of it. */
  #finish(job: Job<Message, Label>, decided: Settlement): void {
    const { key } = job;
    if (key === undefined) return this.#settle(job, decided);
    const outcome =
      decided.kind === "dead-letter" ? { ...decided, identity: job.delivery.identity } : decided;
    if (outcome.kind !== "release") this.#tracker.remember(key, outcome);
    if (outcome.kind !== "release" && this.#tracker.isShared) {
      void this.#shareThenSettle(job, key, outcome);
    } else {
      this.#settle(job, outcome);
    }
    this.#wakeWaiting(key);
  }

  async #shareThenSettle(job: Job<Message, Label>, key: string, outcome: FinalSettlement): Promise<void> {
    job.outcome = outcome;
    job.stage = "settling";
    await this.#tracker.rememberShared(key, outcome).catch((error) => this.#storeFailed(job, error));
    this.#settle(job, outcome);
  }

  /** They find the outcome in memory. After a release there is none, so the first of them runs. */
  #wakeWaiting(key: string): void {
    const waiting = this.#deciding.get(key);
    this.#deciding.delete(key);
    for (let job; (job = waiting?.shift());) this.#route(job);
  }

  #suppress(job: Job<Message, Label>, outcome: FinalSettlement): void {
    this.#options.reporter.emit("suppressed", this.#about(job));
    this.#settle(job, outcome);
  }

  #settle(job: Job<Message, Label>, outcome: Settlement): void {
    if (outcome.kind === "release" && !job.isSettled)
      this.#options.reporter.emit("released", this.#about(job));
    job.source.settle(job, outcome);
  }

  #storeFailed(job: Job<Message, Label>, error: unknown): undefined {
    this.#options.reporter.emit("trackingFailed", { ...this.#about(job), error: toError(error) });
  }

  #about({ label }: Job<Message, Label>): DeliveryEvent {
    return { endpoint: this.#options.name, id: label.id, type: label.type };
  }
}
