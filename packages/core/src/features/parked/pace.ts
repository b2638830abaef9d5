import type { Clock } from "../../base/clock.js";
import { sleep } from "../../base/wait.js";
import { renumbered } from "./refs.js";

/** A pass hides what it has read, and a broker takes it back after some minutes. So a slow replay makes many. */
const SECONDS_PER_PASS = 30;
const SLICES_PER_SECOND = 10;

/** Spreads a replay over time. It never hurries to make up for a stall. */
export class Pace {
  readonly #rate: number;
  readonly #clock: Clock;
  #due = -Infinity;

  /** `rate` is in messages a second. */
  constructor(rate: number, clock: Clock) {
    this.#rate = rate;
    this.#clock = clock;
  }

  /** The refs for each pass. */
  passes(refs: readonly string[]): string[][] {
    return chunks(refs, this.#rate * SECONDS_PER_PASS).map(renumbered);
  }

  /** Gives a few items at a time, each few when it is due. Throws when `stop` aborts. */
  async *slices<Item>(items: readonly Item[], stop: AbortSignal): AsyncGenerator<Item[]> {
    for (const slice of chunks(items, this.#rate / SLICES_PER_SECOND)) {
      const now = this.#clock.monotonic();
      if (this.#due > now) await sleep(this.#clock, this.#due - now, stop);
      stop.throwIfAborted();
      this.#due = Math.max(this.#due, now) + (1_000 * slice.length) / this.#rate;
      yield slice;
    }
  }
}

function chunks<Item>(items: readonly Item[], wanted: number): Item[][] {
  const size = Math.max(1, Math.floor(wanted));
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}
