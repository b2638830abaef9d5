import type { Clock, Timer } from "../../base/clock.js";
import { LinkedQueue, type Place } from "../../base/linked-queue.js";
import type { Run } from "../job.js";

/** A slot that a run has taken. */
export type Slot = Place<{ readonly run: Run; since: number; isReported: boolean }>;

export interface SlotsOptions {
  readonly clock: Clock;
  /** Milliseconds after which an attempt counts as stuck. */
  readonly stuckAfter: number;
  /** The run keeps the slot until `free` is called. */
  readonly start: (run: Run, slot: Slot) => void;
  /** Called once for each attempt that is stuck. */
  readonly stuck: (run: Run) => void;
}

/** Hands out an endpoint's handler slots, first come first served, and notices those that are held too long. */
export class Slots {
  readonly #options: SlotsOptions;
  readonly #waiting = new LinkedQueue<Run>();
  readonly #taken = new LinkedQueue<Slot["item"]>();
  #limit = 0;
  #isFilling = false;
  /** One timer watches all slots, so that a message costs none. */
  #watch: Timer | undefined;

  constructor(options: SlotsOptions) {
    this.#options = options;
  }

  get taken(): number {
    return this.#taken.size;
  }

  /** For each attempt that is stuck: for how many milliseconds it has been. */
  get stuckFor(): number[] {
    const { clock, stuckAfter } = this.#options;
    const overdue = this.#taken.toArray().map(({ since }) => clock.monotonic() - since - stuckAfter);
    return overdue.filter((time) => time >= 0);
  }

  setLimit(limit: number): void {
    this.#limit = limit;
    this.#fill();
  }

  /** The run may leave the queue by its `place`. */
  ask(run: Run): void {
    run.place = this.#waiting.push(run);
    this.#fill();
  }

  /** An attempt starts in this slot. */
  time({ item }: Slot): void {
    const { clock, stuckAfter } = this.#options;
    item.since = clock.monotonic();
    item.isReported = false;
    this.#watch ??= clock.setTimer(stuckAfter, () => this.#reportStuck());
  }

  free(slot: Slot): void {
    LinkedQueue.leave(slot);
    this.#fill();
  }

  /** Starts nothing more, and lets the process exit. */
  close(): void {
    this.#limit = 0;
    this.#watch?.cancel();
  }

  #fill(): void {
    if (this.#isFilling) return;
    this.#isFilling = true;
    for (let next; this.#taken.size < this.#limit && (next = this.#waiting.shift());) {
      const run = next.begin();
      if (run) this.#options.start(run, this.#taken.push({ run, since: 0, isReported: false }));
    }
    this.#isFilling = false;
  }

  #reportStuck(): void {
    const { clock, stuckAfter, stuck } = this.#options;
    let soonest = Infinity;
    for (const slot of this.#taken.toArray().filter(({ isReported }) => !isReported)) {
      const left = slot.since + stuckAfter - clock.monotonic();
      slot.isReported = left <= 0;
      if (slot.isReported) stuck(slot.run);
      else soonest = Math.min(soonest, left);
    }
    this.#watch = soonest === Infinity ? undefined : clock.setTimer(soonest, () => this.#reportStuck());
  }
}
