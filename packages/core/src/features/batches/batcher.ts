import type { Clock } from "../../base/clock.js";
import { LinkedQueue } from "../../base/linked-queue.js";
import { Batch } from "./batch.js";
import type { Job } from "../../receive/job.js";
import type { Batching, BatchLimits, BatchOutcomes, MessageLabel } from "../../receive/processor.js";

/** What a {@link Batcher} needs from its dispatcher. */
export interface BatcherOwner<Message, Label extends MessageLabel> {
  /** The batch wants a slot. */
  ready(batch: Batch<Message, Label>): void;
  giveBack(job: Job<Message, Label>): void;
  /** Says at once whether a delivery that waits for its key needs a run. If so it must be finished, or disclaimed. */
  claim(job: Job<Message, Label>): boolean;
  disclaim(job: Job<Message, Label>): void;
}

/** Gathers deliveries into batches, and splits them, without letting any overtake an earlier one of its key. */
export class Batcher<Message, Label extends MessageLabel> {
  readonly #batching: Batching<Message, Label>;
  readonly #clock: Clock;
  readonly #owner: BatcherOwner<Message, Label>;
  /** These take members until they are full or have a slot, so that batches grow when the endpoint is busy. */
  readonly #open = new Map<BatchLimits, Batch<Message, Label>>();

  constructor(batching: Batching<Message, Label>, clock: Clock, owner: BatcherOwner<Message, Label>) {
    this.#batching = batching;
    this.#clock = clock;
    this.#owner = owner;
  }

  /** Says whether it took the job. */
  collect(job: Job<Message, Label>): boolean {
    const limits = this.#batching.limitsOf(job.delivery, job.label);
    if (!limits) return false;
    const batch = this.#open.get(limits) ?? this.#begin(limits);
    batch.add(job);
    this.#takeFollowers(batch, job);
    if (job.wasBatched) this.#endWait(batch);
    return true;
  }

  /** A delivery has lined up behind others of its key, and may join the batch of the last of them. */
  follow(job: Job<Message, Label>): void {
    const before = job.placeInKey?.previous?.item;
    const batch = before?.batch;
    if (batch && this.#open.get(batch.limits) === batch) this.#takeFollowers(batch, before);
  }

  /** Ends every wait for more members. */
  flush(): void {
    for (const batch of this.#open.values()) this.#endWait(batch);
  }

  /** A batch that has not started goes on without the member. One that has is told. */
  leaseLost(batch: Batch<Message, Label>, error: Error): void {
    if (batch.timer || batch.place?.queue) this.regroup(batch, 1);
    else batch.lease.abort(error);
  }

  /** The batch has a slot. Gives the members that may start, of which a single one is no longer a batch. */
  start(batch: Batch<Message, Label>): readonly Job<Message, Label>[] {
    this.#close(batch);
    this.#fill(batch, batch.dissolve());
    return batch.members.length > 1 ? batch.members : batch.dissolve();
  }

  /** Gives each member's outcome, or none if they are to run again. */
  async process(batch: Batch<Message, Label>): Promise<BatchOutcomes> {
    const result = await this.#batching.process(batch.members, batch);
    if (typeof result === "string") this.regroup(batch, result === "split" ? 2 : 1);
    else batch.dissolve();
    return typeof result === "string" ? [] : result;
  }

  /** Gives back the members that must not start, and asks for a slot for each of so many parts of the rest. */
  regroup(batch: Batch<Message, Label>, parts: number): void {
    this.#close(batch);
    const jobs = batch.dissolve();
    const size = Math.ceil(jobs.length / parts);
    const batches = Array.from({ length: parts }, (_, index) => {
      const part = new Batch<Message, Label>(batch.limits);
      this.#fill(part, jobs.slice(index * size, (index + 1) * size));
      return part;
    });
    for (const part of batches) if (part.members.length > 0) this.#owner.ready(part);
  }

  #begin(limits: BatchLimits): Batch<Message, Label> {
    const batch = new Batch<Message, Label>(limits);
    batch.timer = this.#clock.setTimer(limits.wait, () => this.#endWait(batch));
    this.#open.set(limits, batch);
    return batch;
  }

  #close(batch: Batch<Message, Label>): void {
    if (this.#open.get(batch.limits) === batch) this.#open.delete(batch.limits);
    batch.timer?.cancel();
    batch.timer = undefined;
    LinkedQueue.leave(batch.place);
  }

  #takeFollowers(batch: Batch<Message, Label>, member: Job<Message, Label>): void {
    const { limits, members } = batch;
    let next = member.placeInKey?.next?.item;
    for (
      ;
      next && members.length < limits.max && this.#mayJoin(next, limits);
      next = next.placeInKey?.next?.item
    ) {
      batch.add(next);
    }
    const isFull = members.length >= limits.max;
    if (isFull) this.#open.delete(limits);
    // A key that has other work waiting must not wait for the timer too.
    if (isFull || next) this.#endWait(batch);
  }

  #mayJoin(job: Job<Message, Label>, limits: BatchLimits): boolean {
    if (job.stage !== "waiting-for-key" || job.isUnwanted) return false;
    return this.#batching.limitsOf(job.delivery, job.label) === limits && this.#owner.claim(job);
  }

  #endWait(batch: Batch<Message, Label>): void {
    if (!batch.timer) return;
    batch.timer.cancel();
    batch.timer = undefined;
    this.#owner.ready(batch);
  }

  /** A job whose key is held by one outside the batch goes back to waiting for it. */
  #fill(batch: Batch<Message, Label>, jobs: readonly Job<Message, Label>[]): void {
    batch.members = [];
    for (const job of jobs) {
      const before = job.placeInKey?.previous?.item;
      if (job.isUnwanted) {
        this.#owner.giveBack(job);
      } else if (!before || before.batch === batch) {
        batch.add(job);
      } else {
        job.stage = "waiting-for-key";
        job.wasBatched = true;
        this.#owner.disclaim(job);
      }
    }
  }
}
