import type { Timer } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import type { StoredRow } from "./envelope.js";
import type { Room } from "./holdings.js";
import type { OpenQueue } from "./open-queue.js";

/** Finding the start of the queue may take one part in so many of the time. */
const FULL_PASS_SHARE = 20;
/** A search that took less, in milliseconds, met no dead rows worth skipping. */
const CHEAP = 1;
const LONGEST_SKIPPING = 2_000;

/** What a fetch gives. */
export interface Fetched {
  readonly rows: StoredRow[];
  /** Whether it stopped for lack of room. */
  readonly more: boolean;
  /** Milliseconds until a delayed message is due. */
  readonly due: number | null;
  /** On an ordered queue: the lane after which to go on. */
  readonly lane?: number;
  /** On any other: the milliseconds that finding its start took. */
  readonly cost?: number;
}

/**
 * Knows whether a fetch is worth making, and where it starts. Ids are not in commit order, so a fetch that starts
 * after the last id may miss a message. It is used only while the start of the queue is slow to find, and a full pass
 * always follows.
 */
export class FetchCursor {
  mayHaveWork = true;
  readonly #schema: string;
  readonly #open: OpenQueue;
  readonly #wake: () => void;
  #after = 0;
  #skips = false;
  #fullPassAt = 0;
  #timer: Timer | undefined;

  constructor(schema: string, open: OpenQueue, wake: () => void) {
    this.#schema = schema;
    this.#open = open;
    this.#wake = wake;
  }

  /** Gives the call of the next fetch, from the call of the settlement that comes before it. */
  next({ rows, bytes, lanes, slice }: Room): (settle: string) => string {
    const { lease, queue, ordered } = this.#open;
    this.mayHaveWork = false;
    const call =
      (name: string, ...numbers: number[]) =>
      (settle: string) =>
        `${this.#schema}.${name}(${[settle, lease, queue, ...numbers].join()})`;
    if (ordered) return call("queue_fetch_lanes", this.#after, rows, bytes, lanes, slice);
    this.#skips = this.#after > 0 && systemClock.monotonic() < this.#fullPassAt;
    return call("queue_fetch", this.#skips ? this.#after : 0, rows, bytes);
  }

  /** Takes rows that are in the order of their ids. */
  advance({ rows, more, due, lane, cost = 0 }: Fetched): void {
    const now = systemClock.monotonic();
    this.#after = lane ?? Math.max(this.#after, rows.at(-1)?.[0] ?? 0);
    if (!this.#skips)
      this.#fullPassAt = cost < CHEAP ? 0 : now + Math.min(cost * FULL_PASS_SHARE, LONGEST_SKIPPING);
    this.mayHaveWork ||= more;
    this.stop();
    const wait = this.#skips ? this.#fullPassAt - now : due;
    if (wait !== null && !more) this.#timer = systemClock.setTimer(Math.max(1, wait), this.#wake);
  }

  stop(): void {
    this.#timer?.cancel();
  }
}
