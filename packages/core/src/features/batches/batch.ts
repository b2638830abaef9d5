import type { Timer } from "../../base/clock.js";
import { LazySignal } from "../../base/lazy-signal.js";
import type { Place } from "../../base/linked-queue.js";
import type { Job } from "../../receive/job.js";
import type { Abort, BatchLimits, DeliveryStage, MessageLabel, Run } from "../../receive/processor.js";

/** Deliveries that share one slot. Its first member stands for it wherever one delivery is asked for. */
export class Batch<Message, Label extends MessageLabel> implements Run {
  readonly limits: BatchLimits;
  readonly lease = new LazySignal();
  /** On an ordered endpoint, a member comes after every earlier delivery of its key. */
  members: Job<Message, Label>[] = [];
  /** Its place in the queue for a slot. */
  place: Place<unknown> | undefined;
  /** Set until it is ready to run. */
  timer: Timer | undefined;

  constructor(limits: BatchLimits) {
    this.limits = limits;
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

  get #first(): Job<Message, Label> {
    return this.members[0] as Job<Message, Label>;
  }

  add(job: Job<Message, Label>): void {
    job.batch = this;
    job.stage = "in-batch";
    this.members.push(job);
  }

  /** Gives its members, which are no longer that. */
  dissolve(): Job<Message, Label>[] {
    for (const job of this.members) job.batch = undefined;
    return this.members;
  }
}
