import { LinkedQueue, type Place } from "../../base/linked-queue.js";
import { soon } from "../../base/wait.js";
import type { Gate } from "../../receive/extension.js";
import type { Holder, Job } from "../../receive/job.js";
import { RELEASE_UNSTARTED } from "../../receive/outcomes.js";

/** A job's place among the deliveries of its key. It is on the job, since a busy `Map` keeps old entries alive. */
const PLACE = Symbol("place in key");
type KeyedJob = Job & { [PLACE]?: Place<Job> };

/**
 * Lets the deliveries of each key through one at a time, in the order of their arrival on any link. Those that have
 * no key count as one key. A key moves on when the broker has taken the settlement, since until then its message
 * may go to another process.
 */
export class KeyGate implements Gate, Holder {
  readonly beforeTracking = true;
  /** Hears of each job that has lined up behind another. */
  onWait: ((job: Job) => void) | undefined;

  readonly #lanes = new Map<string, LinkedQueue<Job>>();

  enter(job: KeyedJob): boolean {
    const key = job.label.key ?? "";
    const lane = this.#lanes.get(key) ?? new LinkedQueue();
    this.#lanes.set(key, lane);
    job[PLACE] = lane.push(job);
    if (lane.size === 1) return true;
    this.hold(job);
    this.onWait?.(job);
    return false;
  }

  /** Makes a job wait until it is the first of its key. */
  hold(job: Job): void {
    job.stage = "waiting-for-key";
    job.holder = this;
  }

  /** One that is only recalled waits on, since those before it may still be running. */
  unwanted(job: Job): void {
    if (job.lease.aborted) job.admission.finish(job, RELEASE_UNSTARTED);
  }

  /** Frees the job's key, once the receiver has settled or lost the delivery. */
  leave(job: KeyedJob): void {
    const lane = job[PLACE]?.queue;
    if (!lane) return;
    LinkedQueue.leave(job[PLACE]);
    if (lane.size === 0) return void this.#lanes.delete(job.label.key ?? "");
    // A long line of duplicates would otherwise settle each other in one call stack.
    soon(() => {
      const next = lane.first;
      if (next?.holder === this) next.admission.pass(next, this);
    });
  }

  /** The unsettled delivery of its key that came just before it. */
  before(job: KeyedJob): Job | undefined {
    return job[PLACE]?.previous?.item;
  }

  after(job: KeyedJob): Job | undefined {
    return job[PLACE]?.next?.item;
  }

  /** The key that holds at least this many deliveries, if one does. */
  keyHolding(count: number): string | undefined {
    for (const [key, lane] of this.#lanes) if (lane.size >= count) return key;
    return undefined;
  }
}
