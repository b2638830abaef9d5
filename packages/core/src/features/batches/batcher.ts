import { setMaxListeners } from "node:events";
import { LinkedQueue } from "../../base/linked-queue.js";
import { hasExpired, HEADER } from "../../message/wire-headers.js";
import { InterruptedError } from "../../receive/attempt/unit-of-work.js";
import { noteDeferral } from "../../receive/recovery/deferral.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { EndpointJob, Gate } from "../../receive/extension.js";
import type { Run } from "../../receive/job.js";
import { DeferralError, StuckHandlerError } from "../../receive/recovery/attempt-errors.js";
import { hasTurn } from "../ordering/has-turn.js";
import type { Ordering } from "../ordering/ordering.js";
import { type BatchLimits, batchLimitsOf } from "./batch-handler.js";
import { Batch, type BatchOwner } from "./batch.js";

/** Gathers deliveries into batches, and splits them, without letting any overtake an earlier one of its key. */
export class Batcher implements Gate, BatchOwner {
  readonly #services: EndpointServices;
  readonly #ordering: Ordering | undefined;
  readonly #runsAlone: (job: EndpointJob) => boolean;
  /** These take members until they are full or have a slot, so that batches grow when the endpoint is busy. */
  readonly #open = new Map<BatchLimits, Batch>();
  /** These have had their wait for other members, in a batch that they had to leave. */
  readonly #waited = new WeakSet<EndpointJob>();

  constructor(
    services: EndpointServices,
    ordering: Ordering | undefined,
    runsAlone: (job: EndpointJob) => boolean,
  ) {
    this.#runsAlone = runsAlone;
    this.#services = services;
    this.#ordering = ordering;
    if (ordering) ordering.keys.onWait = (job) => this.#follow(job as EndpointJob);
  }

  enter(job: EndpointJob): boolean {
    const limits = this.#limitsOf(job);
    if (!limits) return true;
    const batch = this.#open.get(limits) ?? this.#openBatch(limits);
    batch.add(job);
    this.#takeFollowers(batch, job);
    if (this.#waited.has(job)) this.#endWait(batch);
    return false;
  }

  flush(): void {
    for (const batch of this.#open.values()) this.#endWait(batch);
  }

  /** A batch of one runs as any single message does, and so spends attempts. */
  begin(batch: Batch): Run | undefined {
    const jobs = this.#dissolve(batch);
    this.#fill(batch, jobs);
    if (batch.jobs.length < 2) return batch.jobs[0]?.begin();
    const labels = batch.jobs.map((job) => job.label);
    // A message and its replayed copy are one to the inbox, which can tell only if they run apart.
    const hasTwins = new Set(labels.map(({ idempotencyKey }) => idempotencyKey)).size < labels.length;
    const hasExpiredMember = labels.some(({ message }) => hasExpired(message, this.#services.clock));
    if (!hasTwins && !hasExpiredMember && !batch.jobs.some(this.#runsAlone)) return batch;
    this.regroup(batch, 2);
    return undefined;
  }

  /** A batch that fails runs again in halves, until the bad messages stand alone. */
  async takeBack(batch: Batch, error: Error): Promise<boolean> {
    // Its handler may still be running, and another run must not overlap it.
    if (error instanceof StuckHandlerError) return false;
    if (error instanceof DeferralError) {
      // Each member goes back as a copy, or to the store until its turn, unless it has to keep its place here.
      if (!this.#ordering || hasTurn(error)) return false;
      void this.#defer(batch, error, this.#ordering);
    } else if (error instanceof InterruptedError) {
      batch.stage = "backing-off";
      await error.wait(batch.recalled.signal);
      this.regroup(batch, 1);
    } else {
      const { endpoint, id, type } = batch.label;
      this.#services.reporter.emit("batchSplit", { endpoint, id, type, size: batch.jobs.length, error });
      this.regroup(batch, 2);
    }
    return true;
  }

  /** Gives back the members that must not start, and asks for a slot for each of so many parts of the rest. */
  regroup(batch: Batch, parts: number): void {
    const jobs = this.#dissolve(batch);
    const size = Math.ceil(jobs.length / parts);
    const groups = new Map<string | number, EndpointJob[]>();
    jobs.forEach((job, at) => {
      const name = batch.groups?.[at] ?? Math.floor(at / size);
      if (!groups.get(name)?.push(job)) groups.set(name, [job]);
    });
    const batches = [...groups.values()].map((members) => {
      const part = new Batch(batch.limits, this);
      part.isHalf = batch.isHalf || parts > 1;
      this.#fill(part, members);
      return part;
    });
    for (const part of batches) part.jobs[0]?.admission.slots.ask(part);
  }

  /** The members wait together as a retry does, with their keys and no slot, so the receiver and health know of it. */
  async #defer(batch: Batch, error: DeferralError, { retries }: Ordering): Promise<void> {
    const unwanted = new AbortController();
    setMaxListeners(0, unwanted.signal);
    for (const job of batch.jobs) {
      noteDeferral(this.#services, job, error);
      job.stage = "backing-off";
      job.holder = { unwanted: () => unwanted.abort() };
      if (job.isUnwanted) unwanted.abort();
    }
    await Promise.all(batch.jobs.map((job) => retries.postpone(job, error.delay).wait(unwanted.signal)));
    this.regroup(batch, 1);
  }

  /** A message that has failed, or may be what crashes the process, must not take others down with it. */
  #limitsOf(job: EndpointJob): BatchLimits | undefined {
    const { route, message } = job.label;
    const limits = batchLimitsOf(route);
    if (!limits || HEADER.attempts in message.headers || this.#ordering?.retries.has(job)) return undefined;
    return this.#runsAlone(job) ? undefined : limits;
  }

  #openBatch(limits: BatchLimits): Batch {
    const batch = new Batch(limits, this);
    batch.timer = this.#services.clock.setTimer(limits.wait, () => this.#endWait(batch));
    this.#open.set(limits, batch);
    return batch;
  }

  /** Gives its members, which are no longer that. */
  #dissolve(batch: Batch): EndpointJob[] {
    if (this.#open.get(batch.limits) === batch) this.#open.delete(batch.limits);
    batch.timer?.cancel();
    batch.timer = undefined;
    LinkedQueue.leave(batch.place);
    for (const job of batch.jobs) job.holder = undefined;
    return batch.jobs;
  }

  /** A delivery has lined up behind others of its key, and may join the batch of the last of them. */
  #follow(job: EndpointJob): void {
    const before = this.#ordering?.keys.before(job) as EndpointJob;
    const batch = before.holder;
    if (batch instanceof Batch && this.#open.get(batch.limits) === batch) this.#takeFollowers(batch, before);
  }

  #takeFollowers(batch: Batch, member: EndpointJob): void {
    const { limits, jobs } = batch;
    const keys = this.#ordering?.keys;
    let next = keys?.after(member) as EndpointJob | undefined;
    while (next && jobs.length < limits.max && this.#mayJoin(next, limits)) {
      batch.add(next);
      next = keys?.after(next) as EndpointJob | undefined;
    }
    const isFull = jobs.length >= limits.max;
    if (isFull) this.#open.delete(limits);
    // A key that has other work waiting must not wait for the timer too.
    if (isFull || next) this.#endWait(batch);
  }

  #mayJoin(job: EndpointJob, limits: BatchLimits): boolean {
    if (job.holder !== this.#ordering?.keys || job.isUnwanted) return false;
    return this.#limitsOf(job) === limits && job.admission.tracker.claim(job);
  }

  #endWait(batch: Batch): void {
    if (!batch.timer) return;
    batch.timer.cancel();
    batch.timer = undefined;
    batch.jobs[0]?.admission.slots.ask(batch);
  }

  /** A job whose key is held by one outside the batch goes back to waiting for it. */
  #fill(batch: Batch, jobs: readonly EndpointJob[]): void {
    const keys = this.#ordering?.keys;
    batch.jobs = [];
    for (const job of jobs) {
      const before = keys?.before(job);
      if (job.isUnwanted) {
        job.admission.giveBack(job);
      } else if (!before || before.holder === batch) {
        batch.add(job);
      } else {
        keys?.hold(job);
        this.#waited.add(job);
        job.admission.tracker.disclaim(job);
      }
    }
  }
}
