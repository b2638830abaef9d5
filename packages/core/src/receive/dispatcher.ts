import type { Clock } from "../clock.js";
import { toError } from "../errors.js";
import { LinkedQueue } from "../flow/linked-queue.js";
import { backOff, sleep } from "../flow/wait.js";
import type { Reporter } from "../observe/reporter.js";
import type { Settlement } from "../seam/receiver.js";
import { CompletionMemory } from "./completion-memory.js";
import { DeliveryTracker } from "./delivery-tracker.js";
import type { Job } from "./job.js";
import type { MessageLabel, Processor } from "./processor.js";
import { Scheduler } from "./scheduler.js";
import { COMPLETE, RELEASE, RELEASE_UNSTARTED } from "./settlements.js";
import type { TrackingSettings } from "./tracking-options.js";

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

/** Takes each delivery through the tracker and the scheduler to the processor, or gives it back unstarted. */
export class Dispatcher<Message, Label extends MessageLabel> {
  readonly #options: DispatchOptions<Message, Label>;
  readonly #memory: CompletionMemory;
  readonly #tracker: DeliveryTracker<Message, Label>;
  readonly #scheduler = new Scheduler<Job<Message, Label>>((job) => void this.#run(job));
  #pipelineFailures = 0;

  constructor(options: DispatchOptions<Message, Label>) {
    this.#options = options;
    this.#memory = new CompletionMemory(options.tracking, options.clock);
    this.#tracker = new DeliveryTracker(this.#memory, options.reporter, {
      needsRun: (job) => this.#needsRun(job),
      settle: (job, settlement) => this.#settle(job, settlement),
    });
  }

  get running(): number {
    return this.#scheduler.running;
  }

  setSlots(slots: number): void {
    this.#scheduler.setSlots(slots);
  }

  admit(job: Job<Message, Label>): void {
    const { reporter } = this.#options;
    if (reporter.hasListener("received")) {
      const { redelivered, deliveryCount } = job.delivery;
      reporter.emit("received", { ...job.about, redelivered, deliveryCount });
    }
    this.#tracker.admit(job);
  }

  /** Gives back what was recalled and has not started. What waits for a running handler still waits. */
  giveBackRecalled(): void {
    for (const job of this.#scheduler.waiting) {
      if (!job.isUnwanted) continue;
      LinkedQueue.leave(job.place);
      this.#giveBack(job);
    }
  }

  /** A delivery that has not started is given back at once, which frees its place in the receiver's credit. */
  leaseLost(job: Job<Message, Label>, error: Error): void {
    this.#options.reporter.emit("leaseLost", { ...job.about, error });
    if (!job.place?.queue) return;
    LinkedQueue.leave(job.place);
    if (job.stage === "queued") this.#giveBack(job);
    else this.#settle(job, RELEASE);
  }

  settlementFailed(job: Job<Message, Label>, settlement: Settlement, error: Error): void {
    this.#tracker.settlementFailed(job, settlement, error);
  }

  /** The shutdown deadline has passed. */
  abandon(job: Job<Message, Label>, reason: Error): void {
    LinkedQueue.leave(job.place);
    job.shutdown.abort(reason);
    this.#settle(job, job.outcome ?? RELEASE);
  }

  #needsRun(job: Job<Message, Label>): void {
    if (job.isUnwanted) return this.#giveBack(job);
    // Links that keep breaking wear out what waits behind a slow handler, and leave no moment to give it back.
    if (this.#isDueForRenewal(job) && this.#memory.wasPassedOver(job.key)) {
      void this.#renew(job, () =>
        job.isUnwanted ? this.#tracker.finish(job, RELEASE_UNSTARTED) : this.#enqueue(job),
      );
    } else {
      this.#enqueue(job);
    }
  }

  #enqueue(job: Job<Message, Label>): void {
    job.stage = "queued";
    this.#scheduler.add(job);
  }

  /** Ends a job that needed a run and has not had one, so that this delivery does not count against it. */
  #giveBack(job: Job<Message, Label>): void {
    const release = (): void => this.#tracker.finish(job, RELEASE_UNSTARTED);
    if (this.#options.processor.renewal) this.#memory.passOver(job.key);
    if (!job.isSettled && !job.lease.aborted && this.#isDueForRenewal(job)) void this.#renew(job, release);
    else release();
  }

  #isDueForRenewal(job: Job<Message, Label>): boolean {
    return this.#options.processor.renewal?.isDue(job.delivery) ?? false;
  }

  async #renew(job: Job<Message, Label>, otherwise: () => void): Promise<void> {
    job.isRenewing = true;
    const isRenewed = await this.#options.processor.renewal?.renew(job.label, job);
    job.isRenewing = false;
    if (isRenewed) this.#tracker.finish(job, COMPLETE);
    else otherwise();
  }

  async #run(job: Job<Message, Label>): Promise<void> {
    try {
      if (job.isUnwanted) return this.#giveBack(job);
      job.stage = "handling";
      this.#memory.started(job.key);
      const outcome = await this.#options.processor.process(job.delivery, job.label, job);
      this.#pipelineFailures = 0;
      this.#tracker.finish(job, outcome);
    } catch (error) {
      void this.#releaseLater(job, toError(error));
    } finally {
      this.#scheduler.free();
    }
  }

  async #releaseLater(job: Job<Message, Label>, error: Error): Promise<void> {
    const { name, clock, reporter } = this.#options;
    if (!job.shutdown.aborted) {
      const what = `Endpoint "${name}" could not deal with the failure of message ${job.label.id}`;
      reporter.critical("recovery-failed", name, what, error);
    }
    const failures = Math.max(++this.#pipelineFailures, job.delivery.deliveryCount);
    const delay = backOff(failures, FIRST_RELEASE_BACK_OFF, LONGEST_RELEASE_BACK_OFF);
    job.stage = "backing-off";
    await sleep(clock, delay, job.recalled.signal);
    this.#tracker.finish(job, RELEASE);
  }

  #settle(job: Job<Message, Label>, outcome: Settlement): void {
    if (outcome.kind === "release" && !job.isSettled) this.#options.reporter.emit("released", job.about);
    job.source.settle(job, outcome);
  }
}
