import type { Clock } from "../../base/clock.js";
import { toError } from "../../base/errors.js";
import { LinkedQueue } from "../../base/linked-queue.js";
import { backOff, sleep } from "../../base/wait.js";
import type { Reporter } from "../../base/reporter.js";
import type { Settlement } from "../../seam/receiver.js";
import { Batch } from "../../features/batches/batch.js";
import { Batcher } from "../../features/batches/batcher.js";
import { CompletionMemory } from "./completion-memory.js";
import { DeliveryTracker } from "./delivery-tracker.js";
import type { Job } from "../job.js";
import { KeyGate } from "../../features/ordering/key-gate.js";
import type { BatchOutcomes, MessageLabel, Postponement, Processor } from "../processor.js";
import { Scheduler } from "./slots.js";
import { COMPLETE, RELEASE, RELEASE_UNSTARTED } from "../outcomes.js";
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
  /** Runs the deliveries of each `orderKey` one at a time. Its receivers must do as `DriverFeatures.ordering` says. */
  readonly ordered?: boolean;
}

/** Takes each delivery through its key's gate, the tracker and the scheduler to the processor, or gives it back unstarted. */
export class Dispatcher<Message, Label extends MessageLabel> {
  readonly #options: DispatchOptions<Message, Label>;
  readonly #memory: CompletionMemory;
  readonly #tracker: DeliveryTracker<Message, Label>;
  readonly #gate: KeyGate<Message, Label> | undefined;
  readonly #batcher: Batcher<Message, Label> | undefined;
  readonly #scheduler = new Scheduler<Job<Message, Label> | Batch<Message, Label>>(
    (next) => void (next instanceof Batch ? this.#runBatch(next) : this.#run(next)),
  );
  #pipelineFailures = 0;

  constructor(options: DispatchOptions<Message, Label>) {
    this.#options = options;
    this.#memory = new CompletionMemory(options.tracking, options.clock);
    this.#tracker = new DeliveryTracker(this.#memory, options.reporter, {
      needsRun: (job) => this.#needsRun(job),
      settle: (job, settlement) => this.#settle(job, settlement),
      suppressed: (job) => options.processor.suppressed?.(job.label),
    });
    this.#gate = options.ordered ? new KeyGate((job) => this.#tracker.admit(job)) : undefined;
    const { batching } = options.processor;
    this.#batcher =
      batching &&
      new Batcher(batching, options.clock, {
        ready: (batch) => this.#scheduler.add(batch),
        giveBack: (job) => this.#giveBack(job),
        claim: (job) => this.#tracker.claim(job),
        disclaim: (job) => this.#tracker.disclaim(job),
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
    if (job.isSettled) return;
    if (this.#gate?.enter(job) ?? true) this.#tracker.admit(job);
    else this.#batcher?.follow(job);
  }

  /** Its link has finished with it. */
  forget(job: Job<Message, Label>): void {
    this.#gate?.leave(job);
  }

  keyHolding(count: number): string | undefined {
    return this.#gate?.keyHolding(count);
  }

  /** Lets batches run as they are. */
  flush(): void {
    this.#batcher?.flush();
  }

  /** Gives back what was recalled and has not started. What waits for a running handler still waits. */
  giveBackRecalled(jobs: readonly Job<Message, Label>[]): void {
    this.flush();
    for (const next of this.#scheduler.waiting) {
      if (next instanceof Batch) {
        if (next.members.some((job) => job.isUnwanted)) this.#batcher?.regroup(next, 1);
      } else if (next.isUnwanted) {
        LinkedQueue.leave(next.place);
        this.#giveBack(next);
      }
    }
    for (const job of jobs) if (job.isUnwanted) job.wake?.();
  }

  /** A delivery that has not started is given back at once, which frees its place in the receiver's credit. */
  leaseLost(job: Job<Message, Label>, error: Error): void {
    this.#options.reporter.emit("leaseLost", { ...job.about, error });
    job.wake?.();
    if (job.batch) return this.#batcher?.leaseLost(job.batch, error);
    if (job.stage === "waiting-for-key") return this.#settle(job, RELEASE_UNSTARTED);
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
    job.wake?.();
  }

  #needsRun(job: Job<Message, Label>): void {
    if (job.isUnwanted) return this.#giveBack(job);
    // Links that keep breaking wear out what waits behind a slow handler, and leave no moment to give it back.
    if (this.#isDueForRenewal(job) && this.#memory.wasPassedOver(job.key)) {
      void this.#renew(job, () =>
        job.isUnwanted ? this.#tracker.finish(job, RELEASE_UNSTARTED) : this.#enqueue(job),
      );
    } else if (!this.#batcher?.collect(job)) {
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
      this.#end(job, await this.#options.processor.process(job.delivery, job.label, job));
    } catch (error) {
      void this.#releaseLater(job, toError(error));
    } finally {
      this.#scheduler.free();
    }
  }

  async #runBatch(batch: Batch<Message, Label>): Promise<void> {
    const batcher = this.#batcher as Batcher<Message, Label>;
    const jobs = batcher.start(batch);
    if (jobs.length === 1) return this.#run(jobs[0] as Job<Message, Label>);
    for (const job of jobs) this.#memory.started(job.key);
    const outcomes = jobs.length === 0 ? [] : await batcher.process(batch);
    const end = async (outcome: BatchOutcomes[number], job: Job<Message, Label>): Promise<void> => {
      try {
        this.#end(job, "kind" in outcome ? outcome : await outcome);
      } catch (error) {
        void this.#releaseLater(job, toError(error));
      }
    };
    await Promise.all(outcomes.map((outcome, index) => end(outcome, jobs[index] as Job<Message, Label>)));
    this.#scheduler.free();
  }

  #end(job: Job<Message, Label>, outcome: Settlement | Postponement): void {
    this.#pipelineFailures = 0;
    if (outcome.kind !== "postpone") return this.#tracker.finish(job, outcome);
    if (job.isUnwanted) return this.#giveBack(job);
    const wake = (): void => {
      timer.cancel();
      job.wake = undefined;
      job.delivery.setWaiting?.(false);
      if (job.isUnwanted) this.#giveBack(job);
      else this.#enqueue(job);
    };
    const timer = this.#options.clock.setTimer(outcome.delay, wake);
    job.wake = wake;
    job.stage = "backing-off";
    job.delivery.setWaiting?.(true);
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
