import type { Flow } from "@ackord/core/adapter";

/** One session's part of a budget. */
export interface Share {
  readonly id: string;
  /** How many of its messages may be unsettled or on their way. */
  window: number;
  /** Whether it has a message, or is about to have its first. */
  readonly hasWork: boolean;
  /** Whether its key waits for a delayed retry. */
  readonly isWaiting: boolean;
}

/** Each takes a link, and a connection allows about 2,500 receivers. */
const MAX_SESSIONS = 1000;
const WIDEST_WINDOW = 32;
const WINDOW_BYTES = 256 * 1024;
/** While messages are settled within this time, holding more keeps no other process waiting for long. */
const QUICK = 250;
/** Sessions for each handler while messages are quick. A new one needs two round trips before it has a message. */
const LOOK_AHEAD = 4;

/**
 * Says how many sessions a receiver takes, and how many messages of each.
 *
 * With a `prefetch`, the windows add up to no more than that. Without one, it takes a session for each handler and
 * two messages of each, and more of both while they are quick.
 */
export class SessionBudget {
  /** By id. Each source may have a session for one key, and core runs them as one. */
  readonly #held = new Map<string, Set<Share>>();
  /** The keys that need a handler. */
  readonly #busy = new Set<string>();
  readonly #readsAhead: boolean;
  #flow: Flow;
  #sessions = 0;
  #reserved = 0;
  #isQuick = false;

  /** Unless it `readsAhead` or has a prefetch, it takes a session's messages one at a time. */
  constructor(flow: Flow, readsAhead: boolean) {
    this.#flow = flow;
    this.#readsAhead = readsAhead;
  }

  get prefetch(): number | undefined {
    return this.#flow.prefetch;
  }

  get sessions(): number {
    return this.#sessions;
  }

  /** How many more sessions are wanted. */
  get room(): number {
    const { concurrency, prefetch } = this.#flow;
    const wanted =
      prefetch === undefined ? concurrency * (this.#isQuick ? LOOK_AHEAD : 1) - this.#busy.size : this.credit;
    return Math.min(wanted, MAX_SESSIONS - this.#sessions);
  }

  /** Whether a session that has had its turn must make way. The room for opening ahead is not for busy keys to keep. */
  get isCrowded(): boolean {
    const { concurrency, prefetch } = this.#flow;
    return this.room <= 0 || (prefetch === undefined && this.#busy.size > concurrency);
  }

  /** Whether it could take no other key even with every handler idle. */
  get isFull(): boolean {
    return this.credit <= 0 || this.#sessions >= MAX_SESSIONS;
  }

  /** What is left of the prefetch. */
  get credit(): number {
    return (this.#flow.prefetch ?? Infinity) - this.#reserved;
  }

  setConcurrency(concurrency: number): void {
    this.#flow = { ...this.#flow, concurrency };
  }

  add(share: Share): void {
    this.#sessions++;
    this.#held.set(share.id, (this.#held.get(share.id) ?? new Set<Share>()).add(share));
    this.review(share);
  }

  /** Notes that a session's work has changed. */
  review({ id }: Share): void {
    const shares = [...(this.#held.get(id) ?? [])];
    if (shares.some((one) => one.hasWork) && !shares.some((one) => one.isWaiting)) this.#busy.add(id);
    else this.#busy.delete(id);
    if (shares.length === 0) this.#held.delete(id);
  }

  remove(share: Share): void {
    this.#sessions--;
    this.resize(share, -share.window);
    this.#held.get(share.id)?.delete(share);
    this.review(share);
  }

  resize(share: Share, change: number): void {
    share.window += change;
    this.#reserved += change;
  }

  noteHeldFor(duration: number): void {
    this.#isQuick = duration < QUICK;
  }

  get firstWindow(): number {
    return this.#readsAhead && this.#flow.prefetch === undefined ? 2 : 1;
  }

  /** By how much a window grows now that `body` has filled it. */
  growthFor({ window }: Share, body: unknown): number {
    const { concurrency, prefetch } = this.#flow;
    // A message is kept back for each idle handler, so that no one key can take them all.
    const spare =
      prefetch === undefined
        ? this.#widest(body) - window
        : this.credit - Math.max(concurrency - this.#busy.size, 0);
    return Math.max(Math.min(window, spare), 0);
  }

  shouldShrink({ window }: Share): boolean {
    return this.#flow.prefetch === undefined && !this.#isQuick && window > 2;
  }

  #widest(body: unknown): number {
    if (!this.#readsAhead) return 1;
    const fitting = Math.floor(WINDOW_BYTES / (Buffer.isBuffer(body) ? body.length : 1));
    return Math.min(fitting, this.#isQuick ? WIDEST_WINDOW : 2);
  }
}
