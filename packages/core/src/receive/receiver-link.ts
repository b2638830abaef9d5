import type { Clock } from "../base/clock.js";
import { toError } from "../base/errors.js";
import type { Link } from "../base/reconnector.js";
import { within } from "../base/wait.js";
import type { Delivery, Receiver, ReceiverListener, Settlement } from "../seam/receiver.js";
import { Job, type JobSource } from "./job.js";
import type { MessageLabel } from "./processor.js";
import { UnsettledJobs } from "./unsettled-jobs.js";

/** The longest wait for a receiver to stop, and again for it to close. */
const STEP_TIMEOUT = 10_000;

/** What a {@link ReceiverLink} needs from its pump. Calls may come from inside a client's frame handling. */
export interface ReceiverLinkOwner<Message, Label extends MessageLabel> {
  readonly name: string;
  readonly clock: Clock;
  readonly label: (delivery: Delivery<Message>) => Label;
  open(listener: ReceiverListener<Message>, signal: AbortSignal, progress: () => void): Promise<Receiver>;
  arrived(job: Job<Message, Label>): void;
  leaseLost(job: Job<Message, Label>, reason: Error): void;
  settlementFailed(job: Job<Message, Label>, settlement: Settlement, error: Error): void;
  forgotten(job: Job<Message, Label>): void;
}

/** One receiver, and its unsettled deliveries. Once retired, it closes when the last of them is settled. */
export class ReceiverLink<Message, Label extends MessageLabel> implements Link, JobSource<Message, Label> {
  /** Never rejects. */
  readonly closed: Promise<void>;
  readonly name: string;
  readonly label: (delivery: Delivery<Message>) => Label;

  /** Missing until it has opened. */
  receiver: Receiver | undefined;

  readonly #owner: ReceiverLinkOwner<Message, Label>;
  readonly #lost: (error: Error) => void;
  readonly #jobs = new UnsettledJobs<Message, Label>();
  readonly #overdue = new AbortController();
  #opening: Promise<Receiver | undefined> = Promise.resolve(undefined);
  #stopped: Promise<unknown> | undefined;
  #loss: Error | undefined;
  #recall: Error | undefined;
  #onEmpty: (() => void) | undefined;
  #markClosed: (() => void) | undefined;

  constructor(owner: ReceiverLinkOwner<Message, Label>, lost: (error: Error) => void) {
    this.#owner = owner;
    this.#lost = lost;
    this.name = owner.name;
    this.label = owner.label;
    this.closed = new Promise((resolve) => (this.#markClosed = resolve));
  }

  get jobs(): Job<Message, Label>[] {
    return this.#jobs.all();
  }

  get unsettled(): number {
    return this.#jobs.size;
  }

  async open(signal: AbortSignal, progress: () => void): Promise<void> {
    const listener: ReceiverListener<Message> = {
      deliver: (delivery) => {
        const job = new Job(delivery, this);
        this.#jobs.add(job);
        if (this.#loss) this.#loseLease(job, this.#loss);
        if (this.#recall) job.recalled.abort(this.#recall);
        this.#owner.arrived(job);
      },
      leaseLost: (delivery, reason) => this.#loseLease(this.#jobs.find(delivery), reason),
      lost: (error) => {
        this.#loseLeases(error);
        this.#lost(error);
      },
    };
    // A turn later, so that `retire` finds the promise even if the adapter reports a loss straight away.
    const opening = Promise.resolve().then(() => this.#owner.open(listener, signal, progress));
    this.#opening = opening.catch(() => undefined);
    this.receiver = await opening;
  }

  settle(job: Job<Message, Label>, settlement: Settlement): void {
    if (job.isSettled) return;
    job.isSettled = true;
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

  /** Marks its deliveries as wanted back, those that are still on their way too. */
  recall(reason: Error): void {
    this.#recall = reason;
    for (const job of this.#jobs.all()) job.recalled.abort(reason);
  }

  /** The shutdown deadline has passed: stop waiting for the receiver to answer. */
  hurry(): void {
    this.#overdue.abort();
  }

  #send(job: Job<Message, Label>, settlement: Settlement): void {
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

  #failed(job: Job<Message, Label>, settlement: Settlement, error: unknown): void {
    this.#owner.settlementFailed(job, settlement, toError(error));
    this.#forget(job);
  }

  #forget(job: Job<Message, Label>): void {
    this.#jobs.remove(job);
    this.#owner.forgotten(job);
    if (this.#jobs.size === 0) this.#onEmpty?.();
  }

  #loseLeases(error: Error): void {
    this.#loss ??= error;
    for (const job of this.#jobs.all()) this.#loseLease(job, error);
  }

  #loseLease(job: Job<Message, Label> | undefined, reason: Error): void {
    if (!job || job.isSettled || job.lease.aborted || job.delivery.custody === "deleted") return;
    job.lease.abort(reason);
    this.#owner.leaseLost(job, reason);
  }

  async #closeWhenEmpty(): Promise<void> {
    await this.#stopped;
    if (this.#jobs.size > 0) await new Promise<void>((resolve) => (this.#onEmpty = resolve));
    await this.#ask((receiver) => receiver.close());
    this.#markClosed?.();
  }

  /** A step that fails or hangs is passed over: the broker redelivers whatever it did not hear about. */
  #ask(step: (receiver: Receiver) => Promise<void>): Promise<unknown> {
    const done = this.#opening.then((receiver) => receiver && step(receiver)).catch(() => {});
    return within(this.#owner.clock, STEP_TIMEOUT, done, this.#overdue.signal);
  }
}
