import { type Flow, systemClock } from "@ackord/core/adapter";

/** By default a receiver holds what it finishes in about this long, so a slow one leaves the rest to others. */
const WORK_AHEAD = 250;
const MOST_AHEAD = 2_000;
/** The default on an ordered queue, where keys that wait for a retry must leave room for the others. */
const ORDERED_PREFETCH = 10_000;
const SLICE = 32;
const MAX_HELD_BYTES = 64 * 2 ** 20;
const MAX_FETCH = { rows: 1_000, bytes: 8 * 2 ** 20 };

/** A message that a receiver holds. */
export interface Held {
  readonly id: number;
  readonly lane: number;
  readonly bytes: number;
}

/** How much the next fetch may take. */
export interface Room {
  readonly rows: number;
  readonly bytes: number;
  readonly lanes: number;
  /** The most rows of one lane. */
  readonly slice: number;
}

/** What a receiver holds, and how much more it may take. */
export class Holdings<Item extends Held> {
  readonly items: Set<Item> = new Set();
  concurrency: number;
  readonly #prefetch: number | undefined;
  readonly #hasLanes: boolean;
  /** How many messages each lane has here. */
  readonly #lanes = new Map<number, number>();
  readonly #waiting = new Set<Item>();
  #bytes = 0;
  /** The time for which it has held nothing, and since when. A wait for the database says nothing of its handlers' pace. */
  #idle = { total: 0, since: systemClock.monotonic() };
  #pace = { since: 0, finished: 0, before: 0 };

  constructor({ concurrency, prefetch }: Flow, hasLanes: boolean) {
    this.concurrency = concurrency;
    this.#prefetch = prefetch;
    this.#hasLanes = hasLanes;
  }

  /** The most that it holds of an ordered queue. */
  get limit(): number {
    return this.#prefetch ?? Math.max(ORDERED_PREFETCH, this.concurrency);
  }

  /** Whether it could take no other lane even with every handler idle. */
  get isFull(): boolean {
    return this.items.size >= this.limit || this.#bytes >= MAX_HELD_BYTES;
  }

  add(item: Item): void {
    if (this.items.size === 0) this.#idle.total += systemClock.monotonic() - this.#idle.since;
    this.items.add(item);
    this.#bytes += item.bytes;
    if (this.#hasLanes) this.#lanes.set(item.lane, (this.#lanes.get(item.lane) ?? 0) + 1);
  }

  /** Says whether that was the last of a lane. */
  remove(item: Item): boolean {
    this.items.delete(item);
    this.#bytes -= item.bytes;
    this.#pace.finished++;
    if (this.items.size === 0) this.#idle.since = systemClock.monotonic();
    if (!this.#hasLanes) return false;
    this.#waiting.delete(item);
    const left = (this.#lanes.get(item.lane) ?? 1) - 1;
    if (left > 0) this.#lanes.set(item.lane, left);
    return left === 0 && this.#lanes.delete(item.lane);
  }

  holdsLane(lane: number): boolean {
    return this.#lanes.has(lane);
  }

  setWaiting(item: Item, isWaiting: boolean): void {
    if (isWaiting && this.items.has(item)) this.#waiting.add(item);
    else this.#waiting.delete(item);
  }

  /** Whether a fetch is worth a statement of its own: it would bring a good share, or a handler is about to be idle. */
  get isWorthFilling(): boolean {
    const room = this.room();
    if (!room) return false;
    const busy = this.#busy();
    return busy <= this.concurrency || 3 * room.lanes >= busy;
  }

  room(): Room | undefined {
    const ahead = this.#prefetch ?? this.#ahead();
    const free = (this.#hasLanes ? this.limit : ahead) - this.items.size;
    // Half at a time, so that one half is fetched while the other is handled.
    const rows = Math.min(free, MAX_FETCH.rows, this.#hasLanes ? free : Math.max(100, Math.ceil(ahead / 2)));
    const busy = this.#busy();
    // Large messages must not leave a handler with nothing to do.
    const least = busy < this.concurrency && (!this.#hasLanes || this.#bytes < 4 * MAX_HELD_BYTES) ? 1 : 0;
    const bytes = Math.max(least, Math.min(MAX_FETCH.bytes, MAX_HELD_BYTES - this.#bytes));
    const slice = this.#prefetch ? Math.ceil(this.#prefetch / (2 * this.concurrency)) : SLICE;
    const lanes = ahead - busy;
    return Math.min(rows, bytes, lanes) > 0 ? { rows, bytes, lanes, slice } : undefined;
  }

  #ahead(): number {
    const now = (this.items.size > 0 ? systemClock.monotonic() : this.#idle.since) - this.#idle.total;
    const { since, finished } = this.#pace;
    if (now - since > WORK_AHEAD)
      this.#pace = { since: now, finished: 0, before: (finished * WORK_AHEAD) / (now - since) };
    const pace = Math.floor(Math.max(this.#pace.finished, this.#pace.before));
    return Math.max(2 * this.concurrency, Math.min(MOST_AHEAD, pace));
  }

  /** Each message of lane 0, which has no key, counts as a lane. A lane that waits for a retry does not count. */
  #busy(): number {
    if (!this.#hasLanes) return this.items.size;
    const waiting = new Set([...this.#waiting].map(({ lane }) => lane));
    const keyless = waiting.has(0) ? 1 : (this.#lanes.get(0) ?? 1);
    return this.#lanes.size - waiting.size + keyless - 1;
  }
}
