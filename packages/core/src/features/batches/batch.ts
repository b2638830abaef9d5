import type { Timer } from "../../base/clock.js";
import type { DeliveryStage } from "../../base/health.js";
import { type Abort, LazySignal } from "../../base/lazy-signal.js";
import type { Place } from "../../base/linked-queue.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import type { EndpointJob, EndpointRun } from "../../receive/extension.js";
import type { Holder, Job, Run } from "../../receive/job.js";
import type { BatchLimits } from "./batch-handler.js";
import { asOneIncoming } from "./batch-incoming.js";

/** What decides a batch's members. */
export interface BatchOwner {
  begin(batch: Batch): Run | undefined;
  regroup(batch: Batch, parts: number): void;
  takeBack(batch: Batch, error: Error): Promise<boolean>;
}

/** Deliveries that share one slot and one attempt. It is the holder of each, which is how a member is known. */
export class Batch implements EndpointRun, Holder {
  readonly limits: BatchLimits;
  readonly lease: LazySignal = new LazySignal();
  /** On an ordered endpoint, a member comes after every earlier delivery of its key. */
  jobs: EndpointJob[] = [];
  place: Place<unknown> | undefined;
  /** Set while it waits for more members. */
  timer: Timer | undefined;
  /** One name for each member. When it next asks for a slot, only those with the same name stay together. */
  groups: readonly string[] | undefined;
  /** It comes of halving a batch, which joining it to another could undo. */
  isHalf = false;

  readonly #owner: BatchOwner;
  #label: Incoming | undefined;

  constructor(limits: BatchLimits, owner: BatchOwner) {
    this.limits = limits;
    this.#owner = owner;
  }

  /** Read it only once the batch has begun, when its members are final. */
  get label(): Incoming {
    return (this.#label ??= asOneIncoming(this.jobs.map((job) => job.label)));
  }

  get shutdown(): Abort {
    return this.#first.shutdown;
  }

  get recalled(): Abort {
    return this.#first.recalled;
  }

  get stage(): DeliveryStage {
    return this.#first.stage;
  }

  set stage(stage: DeliveryStage) {
    this.#first.stage = stage;
  }

  get #first(): EndpointJob {
    return this.jobs[0] as EndpointJob;
  }

  add(job: EndpointJob): void {
    job.holder = this;
    job.stage = "in-batch";
    this.jobs.push(job);
  }

  /** Takes the members of another batch, if they fit, and says whether it did. Both must be about to ask for a slot. */
  absorb(other: Batch): boolean {
    if (other === this || other.limits !== this.limits || this.isHalf || other.isHalf) return false;
    if (this.jobs.length + other.jobs.length > this.limits.max) return false;
    this.jobs = [...this.jobs, ...other.jobs];
    other.jobs = [];
    return true;
  }

  askForSlot(): void {
    this.#owner.regroup(this, 1);
  }

  begin(): Run | undefined {
    return this.#owner.begin(this);
  }

  takeBack(error: Error): Promise<boolean> {
    return this.#owner.takeBack(this, error);
  }

  /** A batch that has not started goes on without the member. One that has is told of a lost lease. */
  unwanted({ lease }: Job): void {
    if (this.timer || this.place?.queue) this.#owner.regroup(this, 1);
    else if (lease.reason) this.lease.abort(lease.reason);
  }
}
