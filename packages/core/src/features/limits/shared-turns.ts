import { LRUCache } from "lru-cache";
import type { Clock } from "../../base/clock.js";
import type { EndpointJob, EndpointRun } from "../../receive/extension.js";
import { progressOf } from "../../receive/recovery/recovery.js";
import { type BatchLimits, batchLimitsOf } from "../batches/batch-handler.js";
import type { Allowance } from "./allowance.js";

/** A key that is forgotten only books one turn more. A long one counts as several. */
const MOST_KEYS = 10_000;
const USUAL_KEY_LENGTH = 256;

interface Turn {
  readonly limits: BatchLimits;
  /** On the monotonic clock. Missing if the ledger did not answer. */
  readonly due: Promise<number | undefined>;
  /** How many more messages its batch can take. */
  room: number;
}

/**
 * Books the turns of one limit. A batch is one start, so messages that come a few at a time share a turn until they
 * would fill a batch. They come back together, and are gathered as any others are.
 */
export class SharedTurns {
  readonly #clock: Clock;
  /** The last turn of each key. */
  readonly #latest = new LRUCache<string, Turn>({
    maxSize: MOST_KEYS,
    sizeCalculation: (_, key) => 1 + Math.floor(key.length / USUAL_KEY_LENGTH),
  });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Gives the time until the run's turn, or `undefined` if the ledger did not answer. */
  async book({ jobs }: EndpointRun, key: string, allowance: () => Allowance): Promise<number | undefined> {
    const first = jobs[0] as EndpointJob;
    // A message that has failed runs alone.
    const limits = progressOf(first).attempt === 1 ? batchLimitsOf(first.label.route) : undefined;
    if (!limits) return await allowance().book();
    for (;;) {
      const turn = this.#latest.get(key);
      if (turn?.limits !== limits || turn.room < jobs.length) break;
      turn.room -= jobs.length;
      const left = ((await turn.due) ?? -Infinity) - this.#clock.monotonic();
      if (left > 0) return left;
      turn.room = 0;
    }
    const booking = allowance().book();
    const due = booking.then((delay) => (delay === undefined ? undefined : this.#clock.monotonic() + delay));
    this.#latest.set(key, { limits, due, room: limits.max - jobs.length });
    return await booking;
  }
}
