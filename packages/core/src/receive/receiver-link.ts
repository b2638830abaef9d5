import { AckordError, toError } from "../base/errors.js";
import type { Link } from "../base/reconnector.js";
import { soon, within } from "../base/wait.js";
import type { Receiver, ReceiverListener, Settlement } from "../seam/receiver.js";
import type { Admission, AdmissionOptions } from "./admission/admission.js";
import { Job, type JobSource } from "./job.js";
import { UnsettledJobs } from "./unsettled-jobs.js";

/** The longest wait for a receiver to stop, and again for it to close. */
const STEP_TIMEOUT = 10_000;

/** What a {@link ReceiverLink} needs from its pump. */
export interface ReceiverLinkOwner extends AdmissionOptions {
  readonly admission: Admission;
  open(listener: ReceiverListener<unknown>, signal: AbortSignal, progress: () => void): Promise<Receiver>;
  /** A delivery has come, which shows that the link works. */
  worked(): void;
}

/** One receiver, and its unsettled deliveries. Once retired, it closes when the last of them is settled. */
export class ReceiverLink implements Link, JobSource {
  /** Never rejects. */
  readonly closed: Promise<void>;
  readonly name: string;

  /** Missing until it has opened. */
  receiver: Receiver | undefined;
  opened: Promise<Receiver | undefined> = Promise.resolve(undefined);

  readonly #owner: ReceiverLinkOwner;
  readonly #lost: (error: Error) => void;
  readonly #jobs: UnsettledJobs;
  readonly #overdue = new AbortController();
  /** What to call when a job that is being handed over has been settled. */
  readonly #awaited = new Map<Job, () => void>();
  #stopped: Promise<unknown> | undefined;
  #loss: Error | undefined;
  #recall: Error | undefined;
  #onEmpty: (() => void) | undefined;
  #markClosed: (() => void) | undefined;

  constructor(owner: ReceiverLinkOwner, lost: (error: Error) => void) {
    this.#owner = owner;
    this.#lost = lost;
    this.#jobs = new UnsettledJobs(owner.clock);
    this.name = owner.name;
    this.closed = new Promise((resolve) => (this.#markClosed = resolve));
  }

  get jobs(): Job[] {
    return this.#jobs.all();
  }

  get unsettled(): number {
    return this.#jobs.size;
  }

  get heldFor(): number {
    return this.#jobs.heldFor;
  }

  async open(signal: AbortSignal, progress: () => void): Promise<void> {
    const listener: ReceiverListener<unknown> = {
      deliver: (delivery) => {
        const job = new Job(delivery, this, this.#owner.admission);
        this.#jobs.add(job);
        if (this.#loss) this.#loseLease(job, this.#loss);
        if (this.#recall) job.recalled.abort(this.#recall);
        this.#owner.admission.arrive(job);
        this.#owner.worked();
      },
      leaseLost: (delivery, reason) => this.#loseLease(this.#jobs.find(delivery), reason),
      lost: (error) => {
        this.#loseLeases(error);
        this.#lost(error);
      },
      keys: {
        keyOf: (delivery) => this.#owner.admission.processor.label(delivery).key,
        recall: (isChosen) => this.#handOver(this.#jobs.all().filter((job) => isChosen(job.delivery))),
      },
    };
    // A turn later, so that `retire` finds the promise even if the adapter reports a loss straight away.
    const opening = Promise.resolve().then(() => this.#owner.open(listener, signal, progress));
    this.opened = opening.catch(() => undefined);
    this.receiver = await opening;
  }

  settle(job: Job, settlement: Settlement): void {
    if (job.isSettled) return;
    job.settlement = settlement;
    job.stage = "settling";
    // A message released while the receiver is still stopping would come straight back, and spend a delivery.
    if (settlement.kind === "release" && this.#stopped) {
      void this.#stopped.then(() => this.#send(job, settlement));
    } else {
      this.#send(job, settlement);
    }
  }

  retire(loss: Error | undefined): void {
    if (loss) this.#loseLeases(loss);
    this.#stopped = this.#ask((receiver) => receiver.stop());
    void this.#closeWhenEmpty();
  }

  /** Takes back the deliveries that have not started, and those that are still on their way. */
  recall(reason: Error): void {
    this.#recall = reason;
    recallJobs(this.#jobs.all(), reason);
  }

  /** The shutdown deadline has passed: stop waiting for the receiver to answer. */
  hurry(): void {
    this.#overdue.abort();
  }

  async #handOver(jobs: readonly Job[]): Promise<void> {
    const settled = jobs.map((job) => new Promise<void>((resolve) => this.#awaited.set(job, resolve)));
    recallJobs(jobs, new AckordError("recalled", "The endpoint is handing this key to another process"));
    await Promise.all(settled);
  }

  #send(job: Job, settlement: Settlement): void {
    try {
      const answer = job.delivery.settle(settlement);
      if (!answer) return this.#forget(job);
      answer.then(
        () => this.#forget(job),
        (error: unknown) => this.#failed(job, settlement, error),
      );
    } catch (error) {
      this.#failed(job, settlement, error);
    }
  }

  #failed(job: Job, settlement: Settlement, error: unknown): void {
    this.#owner.admission.tracker.settlementFailed(job, settlement, toError(error));
    this.#forget(job);
  }

  #forget(job: Job): void {
    this.#jobs.remove(job);
    for (const extension of this.#owner.extensions) extension.settled?.(job);
    if (this.#awaited.size > 0) {
      this.#awaited.get(job)?.();
      this.#awaited.delete(job);
    }
    if (this.#jobs.size === 0) this.#onEmpty?.();
  }

  #loseLeases(error: Error): void {
    this.#loss ??= error;
    for (const job of this.#jobs.all()) this.#loseLease(job, error);
  }

  #loseLease(job: Job | undefined, reason: Error): void {
    if (!job || job.isSettled || job.lease.aborted || job.delivery.custody === "deleted") return;
    job.lease.abort(reason);
    // Naming the job runs user code. One that has not started is then given back, which frees the receiver's credit.
    soon(() => {
      this.#owner.reporter.emit("leaseLost", { ...job.about, error: reason });
      job.holder?.unwanted(job);
    });
  }

  async #closeWhenEmpty(): Promise<void> {
    await this.#stopped;
    if (this.#jobs.size > 0) await new Promise<void>((resolve) => (this.#onEmpty = resolve));
    await this.#ask((receiver) => receiver.close());
    this.#markClosed?.();
  }

  /** A step that fails or hangs is passed over: the broker redelivers whatever it did not hear about. */
  #ask(step: (receiver: Receiver) => Promise<void>): Promise<unknown> {
    const done = this.opened.then((receiver) => receiver && step(receiver)).catch(() => {});
    return within(this.#owner.clock, STEP_TIMEOUT, done, this.#overdue.signal);
  }
}

function recallJobs(jobs: readonly Job[], reason: Error): void {
  for (const job of jobs) job.recalled.abort(reason);
  for (const job of jobs) if (job.isUnwanted) job.holder?.unwanted(job);
}
