import type { Clock } from "../../base/clock.js";
import { toError } from "../../base/errors.js";
import type { Reporter } from "../../base/reporter.js";
import { backOff, sleep, soon } from "../../base/wait.js";
import type { Gate, PumpExtension } from "../extension.js";
import type { Job, MessageLabel, Run } from "../job.js";
import { COMPLETE, type Ending, type Outcome, RELEASE, RELEASE_UNSTARTED, type Wait } from "../outcomes.js";
import type { Processor } from "../processor.js";
import { DeliveryTracker } from "./delivery-tracker.js";
import { type Slot, Slots } from "./slots.js";
import type { TrackingSettings } from "./tracking-options.js";

const FIRST_RELEASE_BACK_OFF = 1_000;
const LONGEST_RELEASE_BACK_OFF = 60_000;

/** How long an attempt may take before a person is told, unless the endpoint allows it more. */
export const STUCK_AFTER: number = 10 * 60_000;

/** What a pump needs to decide each delivery. */
export interface AdmissionOptions<Message = unknown, Label extends MessageLabel = MessageLabel> {
  /** The endpoint's name, for events. */
  readonly name: string;
  /** Names each delivery, and runs those that are not finished. */
  readonly processor: Processor<Message, Label>;
  /** What features add. */
  readonly extensions: readonly PumpExtension[];
  /** What `trackingOptions` gave. */
  readonly tracking: TrackingSettings<never>;
  /** In milliseconds. Default ten minutes. */
  readonly stuckAfter?: number;
  /** The source of every timer. */
  readonly clock: Clock;
  /** Gets the pump's events. */
  readonly reporter: Reporter;
}

/**
 * Decides when a delivery may run, and takes it there:
 *
 *     arrive ─ gates ─ tracker ─ gates ─ slot ─ processor ─ finish
 */
export class Admission {
  readonly processor: Processor;
  readonly tracker: DeliveryTracker;
  readonly slots: Slots;
  /** While this is set, no handler may start, not even for an immediate retry. */
  isPaused = false;

  readonly #options: AdmissionOptions;
  readonly #gates: readonly Gate[];
  readonly #trackerAt: number;
  #arrivals: Job[] = [];
  #failuresInARow = 0;

  constructor(options: AdmissionOptions) {
    const { processor, extensions, clock, stuckAfter = STUCK_AFTER } = options;
    this.#options = options;
    this.processor = processor;
    this.tracker = new DeliveryTracker(options);
    this.slots = new Slots({
      clock,
      stuckAfter,
      start: (run, slot) => void this.#run(run, slot),
      stuck: (run) => this.#reportStuck(run, stuckAfter),
    });
    const gates = extensions.flatMap(({ gate }) => gate ?? []);
    const early = gates.filter((gate) => gate.beforeTracking);
    this.#gates = [...early, this.tracker, ...gates.filter((gate) => !gate.beforeTracking)];
    this.#trackerAt = early.length;
  }

  /** The job goes on in a microtask, because this call may come from a client's frame handling, and user code follows. */
  arrive(job: Job): void {
    if (this.#arrivals.push(job) === 1) soon(() => this.#admitArrivals());
  }

  /** The job has had its wait at this gate. */
  pass(job: Job, gate: Gate): void {
    job.holder = undefined;
    this.#advance(job, this.#gates.indexOf(gate) + 1);
  }

  /** Ends a job. Its outcome is remembered, and then the broker is told. */
  finish(job: Job, ending: Ending): void {
    job.holder = undefined;
    this.tracker.finish(job, ending);
  }

  /** Ends a job that needed a run and has not had one, so that this delivery does not count against it. */
  giveBack(job: Job): void {
    job.holder = undefined;
    let replacing: Promise<boolean> | undefined;
    for (const extension of this.#options.extensions) replacing ??= extension.replace?.(job);
    if (!replacing) return this.finish(job, RELEASE_UNSTARTED);
    void replacing.then((isReplaced) => this.finish(job, isReplaced ? COMPLETE : RELEASE_UNSTARTED));
  }

  /** Tells the gates that nothing more will arrive. */
  flush(): void {
    for (const gate of this.#gates) gate.flush?.();
  }

  #admitArrivals(): void {
    const { reporter } = this.#options;
    const jobs = this.#arrivals;
    this.#arrivals = [];
    for (const job of jobs) {
      if (reporter.hasListener("received")) {
        const { redelivered, deliveryCount } = job.delivery;
        reporter.emit("received", { ...job.about, redelivered, deliveryCount });
      }
      if (!job.isSettled) this.#advance(job, 0);
    }
  }

  #advance(job: Job, from: number): void {
    for (let at = from, gate; (gate = this.#gates[at]); at++) {
      // An unwanted job still meets the tracker, which may settle it from memory.
      if (at > this.#trackerAt && job.isUnwanted) break;
      if (!gate.enter(job)) return;
    }
    job.askForSlot();
  }

  async #run(run: Run, slot: Slot): Promise<void> {
    let result: Awaited<ReturnType<Processor["process"]>>;
    do {
      run.stage = "handling";
      this.slots.time(slot);
      try {
        result = await this.processor.process(run);
      } catch (error) {
        result = { kind: "give-up", error: toError(error) };
      }
    } while ("kind" in result && result.kind === "again" && !this.isPaused);

    if ("kind" in result) this.#carryOut(run, result);
    else await Promise.all(result.map(async (each, at) => this.#carryOut(run.jobs[at] as Job, await each)));
    this.slots.free(slot);
  }

  #carryOut(run: Run, outcome: Outcome): void {
    if (outcome.kind === "pending") return void outcome.outcome.then((later) => this.#carryOut(run, later));
    if (outcome.kind !== "give-up") this.#failuresInARow = 0;
    switch (outcome.kind) {
      case "again":
        return run.askForSlot();
      case "postpone":
        return void this.#postpone(run, outcome.wait);
      case "give-up":
        return run.jobs.forEach((job) => void this.#releaseLater(job, outcome.error));
      default:
        for (const job of run.jobs) this.finish(job, outcome);
    }
  }

  async #postpone(run: Run, wait: Wait): Promise<void> {
    if (!run.jobs.some((job) => job.isUnwanted)) {
      const unwanted = new AbortController();
      for (const job of run.jobs) job.holder = { unwanted: () => unwanted.abort() };
      run.stage = "backing-off";
      await wait(unwanted.signal);
    }
    run.askForSlot();
  }

  async #releaseLater(job: Job, error: Error): Promise<void> {
    const { name, clock, reporter } = this.#options;
    if (!job.shutdown.aborted) {
      const what = `Endpoint "${name}" could not deal with the failure of message ${job.label.id}`;
      reporter.critical("recovery-failed", name, what, error);
    }
    const failures = Math.max(++this.#failuresInARow, job.delivery.deliveryCount);
    job.holder = undefined;
    job.stage = "backing-off";
    await sleep(
      clock,
      backOff(failures, FIRST_RELEASE_BACK_OFF, LONGEST_RELEASE_BACK_OFF),
      job.recalled.signal,
    );
    this.finish(job, RELEASE);
  }

  /** A run that waits for the broker or the database is reported as their outage. */
  #reportStuck({ stage, label: { id, type } }: Run, stuckAfter: number): void {
    if (stage !== "handling") return;
    const { name, reporter } = this.#options;
    const message = `message ${id}${type === undefined ? "" : ` ("${type}")`}`;
    const what = `Endpoint "${name}" has been handling ${message} for ${Math.round(stuckAfter / 60_000)} minutes, and is still waiting for it`;
    reporter.critical("stuck-handler", name, what);
  }
}
