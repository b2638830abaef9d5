import { LinkedQueue } from "../../base/linked-queue.js";
import { soon } from "../../base/wait.js";
import type { Job } from "../../receive/job.js";
import type { MessageLabel } from "../../receive/processor.js";

/**
 * Lets the deliveries of each key through one at a time, in the order of their arrival on any link. A key moves on
 * when the broker has taken the settlement, since until then its message may go to another process.
 */
export class KeyGate<Message, Label extends MessageLabel> {
  readonly #lanes = new Map<string, LinkedQueue<Job<Message, Label>>>();
  readonly #letThrough: (job: Job<Message, Label>) => void;

  constructor(letThrough: (job: Job<Message, Label>) => void) {
    this.#letThrough = letThrough;
  }

  /** Says whether it may go on at once. */
  enter(job: Job<Message, Label>): boolean {
    const key = job.label.orderKey ?? "";
    const lane = this.#lanes.get(key) ?? new LinkedQueue();
    this.#lanes.set(key, lane);
    job.placeInKey = lane.push(job);
    if (lane.size > 1) job.stage = "waiting-for-key";
    return lane.size === 1;
  }

  /** Its link has finished with it. */
  leave(job: Job<Message, Label>): void {
    const lane = job.placeInKey?.queue;
    if (!lane) return;
    LinkedQueue.leave(job.placeInKey);
    if (lane.size === 0) return void this.#lanes.delete(job.label.orderKey ?? "");
    // A long line of duplicates would otherwise settle each other in one call stack.
    soon(() => {
      const next = lane.first;
      if (next?.stage !== "waiting-for-key") return;
      next.stage = "queued";
      this.#letThrough(next);
    });
  }

  /** The key that holds at least this many deliveries, if one does. */
  keyHolding(count: number): string | undefined {
    for (const [key, lane] of this.#lanes) if (lane.size >= count) return key;
    return undefined;
  }
}
