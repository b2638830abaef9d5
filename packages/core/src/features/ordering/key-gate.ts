import { LinkedQueue, type Place } from "../../base/linked-queue.js";
import { soon } from "../../base/wait.js";
import type { Gate } from "../../receive/extension.js";
import type { Holder, Job } from "../../receive/job.js";
import { type Outcome, RELEASE_UNSTARTED, type Wait } from "../../receive/outcomes.js";

/** A job's place among the deliveries of its key. It is on the job, since a busy `Map` keeps old entries alive. */
const PLACE = Symbol("place in key");
/** When its first attempt here began, on the monotonic clock. */
const SINCE = Symbol("first attempt");
type KeyedJob = Job & { [PLACE]?: Place<Job>; [SINCE]?: number };

/** The unsettled deliveries of one key. */
export interface Lane {
  readonly first: Job;
  readonly size: number;
  /** When the first one's first attempt began, if it has. */
  readonly since: number | undefined;
}

/**
 * Lets the deliveries of each key through one at a time, in the order of their arrival on any link. Those that have
 * no key count as one key. A key moves on when the broker has taken the settlement, since until then its message
 * may go to another process.
 */
export class KeyGate implements Gate, Holder {
  readonly beforeTracking = true;
  /** Hears of each job that has lined up behind another. */
  onWait: ((job: Job) => void) | undefined;
  /** Picks out the jobs that line up only behind each other, since their order against the rest is kept elsewhere. */
  isApart: ((job: Job) => boolean) | undefined;

  readonly #lanes = new Map<string, LinkedQueue<Job>>();
  readonly #lanesApart = new Map<string, LinkedQueue<Job>>();
  readonly #promoted = new WeakSet<Job>();
  /** Wakes each job that is past the gate, and has had to wait for its key again. */
  readonly #turns = new WeakMap<Job, () => void>();

  enter(job: KeyedJob): boolean {
    const lanes = this.#lanesOf(job);
    const key = job.label.key ?? "";
    const lane = lanes.get(key) ?? new LinkedQueue();
    lanes.set(key, lane);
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
    if (lane.size === 0) return void this.#lanesOf(job).delete(job.label.key ?? "");
    // A long line of duplicates would otherwise settle each other in one call stack.
    soon(() => {
      const next = lane.first;
      if (next?.holder === this) next.admission.pass(next, this);
      else if (next) this.#turns.get(next)?.();
    });
  }

  started(job: KeyedJob, now: number): void {
    job[SINCE] ??= now;
  }

  /** Gives `undefined` for a job that may run by itself. */
  waitForTurn(job: Job): Outcome | undefined {
    if (!this.before(job) || this.#promoted.has(job)) return undefined;
    const wait: Wait = (signal) =>
      new Promise<void>((resolve) => {
        if (!this.before(job)) return resolve();
        this.#turns.set(job, resolve);
        signal.addEventListener("abort", () => resolve());
      });
    return { kind: "postpone", wait };
  }

  /** Lets the first job behind this one that matches go ahead of it. */
  promote(job: Job, matches: (job: Job) => boolean): void {
    let next = this.after(job);
    while (next && !matches(next)) next = this.after(next);
    if (next?.holder !== this) return;
    this.#promoted.add(next);
    next.admission.pass(next, this);
  }

  /** How many deliveries wait behind the first of a key. */
  behind(job: KeyedJob): number {
    return (job[PLACE]?.queue?.size ?? 1) - 1;
  }

  lanes(): Lane[] {
    return [...this.#lanes.values()].map(({ first, size }) => ({
      first: first as Job,
      size,
      since: (first as KeyedJob)[SINCE],
    }));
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

  #lanesOf(job: Job): Map<string, LinkedQueue<Job>> {
    return this.isApart?.(job) ? this.#lanesApart : this.#lanes;
  }
}
