import { randomUUID } from "node:crypto";
import type { Clock, Timer } from "../../base/clock.js";
import { LinkedQueue } from "../../base/linked-queue.js";
import type { LimitTerms, PermitAnswer, PermitRequest } from "../../seam/limits.js";
import { type Lease, Permit, type PermitOwner } from "./permit.js";

/** How long a process keeps spare permits and unreported starts to itself, and waits for another to do so. */
const LINGER = 50;
/** A busy key takes spare permits, so that a start need not wait for the store, but at most this share of the limit. */
const MOST_SPARE = 1 / 20;
const SPARE_PER_START = 4;
/** How long an idle key is remembered to be over its limit, which saves asking. */
const REMEMBER_REFUSAL = 1_000;

/** The limit that an allowance belongs to. */
export interface AllowanceOwner {
  readonly terms: LimitTerms;
  readonly clock: Clock;
  /** Has `begin` called soon. */
  exchangeSoon(allowance: Allowance): void;
  forget(allowance: Allowance): void;
}

/** A request that is on its way to the ledger. */
export interface Exchange {
  readonly request: PermitRequest;
  /** With `undefined`, the ledger may or may not have applied the request. */
  end(answer: PermitAnswer | undefined): void;
}

/** This process's share of one key of one limit: the permits that it holds, and the runs that wait for one. */
export class Allowance implements PermitOwner {
  readonly key: string;

  readonly #name: string;
  readonly #owner: AllowanceOwner;
  readonly #line = new LinkedQueue<Permit>();
  #lease: Lease = newLease();
  /** Permits that no run has yet. */
  #pool = 0;
  /** Permits that runs have, and have not spent. */
  #out = 0;
  /** The pool is refilled when it is down to this. */
  #lowMark = -1;
  #starts: { at: number; count: number }[] = [];
  #bookings: ((delay: number | undefined) => void)[] = [];
  #isExchanging = false;
  #timer: Timer | undefined;
  // These are on the monotonic clock.
  #timerDue = Infinity;
  #askAgainAt = -Infinity;
  #freeAt = -Infinity;
  #lastTurn = -Infinity;
  #lineSince = 0;

  constructor(key: string, name: string, owner: AllowanceOwner) {
    this.key = key;
    this.#name = name;
    this.#owner = owner;
  }

  /** Whether messages of the key are still to come back for their turns. */
  get hasBacklog(): boolean {
    return this.#lastTurn > this.#now;
  }

  /** For how long there has been a run in line at every moment. */
  get congestedFor(): number {
    return this.#line.size === 0 ? 0 : this.#now - this.#lineSince;
  }

  /** About the least that the last run in line has to wait. */
  get expectedWait(): number {
    const { max, per } = this.#owner.terms;
    return Math.max(0, this.#freeAt - this.#now) + Math.floor(Math.max(0, this.#line.size - 1) / max) * per;
  }

  get #now(): number {
    return this.#owner.clock.monotonic();
  }

  /** Gives a permit, which waits in line unless it is granted at once. The caller must end it. */
  ask(): Permit {
    const permit = new Permit(this);
    const now = this.#now;
    if (this.#line.size === 0) this.#lineSince = now;
    permit.place = this.#line.push(permit);
    this.#serve(now);
    if (now < this.#askAgainAt) {
      permit.refuse();
      if (permit.state === "refused") this.#wakeAt(this.#askAgainAt);
    } else if (permit.state === "asked" || this.#pool === this.#lowMark) {
      this.#owner.exchangeSoon(this);
    }
    return permit;
  }

  /** Gives the time until a turn of the caller's own, or `undefined` if the ledger did not answer. */
  book(): Promise<number | undefined> {
    this.#owner.exchangeSoon(this);
    return new Promise((resolve) => this.#bookings.push(resolve));
  }

  ended(lease: Lease, isSpent: boolean): void {
    // The ledger goes on counting all that an earlier lease held.
    if (lease !== this.#lease) return;
    const now = this.#now;
    this.#out--;
    if (isSpent) this.#noteStart(now);
    else this.#pool++;
    this.#serve(now);
    if (this.#pool + this.#out === 0) this.#owner.exchangeSoon(this);
    else this.#wakeAt(now + LINGER);
  }

  /** With `isLast`, it keeps no spare permits. */
  begin(isLast: boolean): Exchange {
    const { max, lease: length } = this.#owner.terms;
    const now = this.#now;
    if (this.#lease.validUntil <= now && this.#pool + this.#out > 0) this.#abandonLease();
    const used = this.#starts.reduce((sum, { count }) => sum + count, 0);
    const spare = isLast
      ? 0
      : Math.min(Math.floor(max * MOST_SPARE), Math.max(0, used - 1) * SPARE_PER_START);
    const asked = this.#line.toArray();
    const wanted = Math.min(max, asked.length + spare);
    this.#pool = Math.min(this.#pool, wanted);
    const kept = this.#out + this.#pool;
    const hold = this.#out + wanted;
    const spent = this.#starts.splice(0).map(({ at, count }) => ({ ago: now - at, count }));
    const bookings = this.#bookings.splice(0);
    this.#isExchanging = true;
    this.stopTimer();
    return {
      request: { name: this.#name, holder: this.#lease.holder, spent, hold, book: bookings.length },
      end: (answer) => {
        this.#isExchanging = false;
        // A request that went unanswered may be applied after a later one, which must not be under the same name.
        if (!answer || answer.held < kept) {
          this.#abandonLease();
          this.#askAgainAt = -Infinity;
        } else {
          // Counted from before the request, so that it ends here before it does in the ledger.
          this.#lease.validUntil = now + length;
          this.#pool += answer.held - kept;
          this.#lowMark = spare > 0 ? Math.floor(spare / 2) : -1;
          this.#learn(answer, answer.held < hold);
          if (answer.held < hold) for (const permit of asked) permit.refuse();
        }
        bookings.forEach((resolve, at) => resolve(answer?.turns[at]));
        this.#planNext();
      },
    };
  }

  /** The ledger cannot be reached, so no run should wait for it in a slot. */
  interrupt(): void {
    for (const resolve of this.#bookings.splice(0)) resolve(undefined);
    for (const permit of this.#line.toArray()) if (permit.state === "asked") permit.wake();
  }

  stopTimer(): void {
    this.#timer?.cancel();
    this.#timerDue = Infinity;
  }

  get #isIdle(): boolean {
    return this.#line.size + this.#pool + this.#out + this.#starts.length + this.#bookings.length === 0;
  }

  #learn({ wait, isContended, backlog }: PermitAnswer, isShort: boolean): void {
    const now = this.#now;
    this.#lastTurn = now + backlog;
    this.#freeAt = isShort ? now + wait : -Infinity;
    this.#askAgainAt = isShort ? now + (isContended ? Math.min(wait, LINGER) : wait) : -Infinity;
    this.#serve(now);
  }

  #planNext(): void {
    const now = this.#now;
    if (this.#isIdle) {
      const left = Math.min(REMEMBER_REFUSAL, Math.max(this.#askAgainAt, this.#lastTurn) - now);
      return left > 0 ? this.#wakeAt(now + left) : this.#owner.forget(this);
    }
    if (this.#line.size > 0) {
      if (now >= this.#askAgainAt) return this.#owner.exchangeSoon(this);
      for (const permit of this.#line.toArray()) permit.refuse();
      this.#wakeAt(this.#askAgainAt);
    }
    if (this.#pool + this.#starts.length > 0) this.#wakeAt(now + LINGER);
    if (this.#out > 0) this.#wakeAt(now + this.#owner.terms.lease / 3);
  }

  #serve(now: number): void {
    if (this.#lease.validUntil <= now) return;
    for (let permit; this.#pool > 0 && (permit = this.#line.shift());) {
      this.#pool--;
      this.#out++;
      permit.grant(this.#lease);
    }
  }

  /** Starts within one millisecond count as the last of them. */
  #noteStart(now: number): void {
    const last = this.#starts.at(-1);
    if (!last || Math.floor(last.at) < Math.floor(now)) return void this.#starts.push({ at: now, count: 1 });
    last.at = now;
    last.count++;
  }

  /** Permits that are out stay good until the old lease ends, and the ledger counts them for that long and `per`. */
  #abandonLease(): void {
    this.#lease = newLease();
    this.#pool = this.#out = 0;
    this.#starts = [];
  }

  #wakeAt(due: number): void {
    if (due >= this.#timerDue || this.#isExchanging) return;
    this.#timer?.cancel();
    this.#timerDue = due;
    this.#timer = this.#owner.clock.setTimer(due - this.#now, () => {
      this.#timerDue = Infinity;
      if (this.#isIdle) this.#owner.forget(this);
      else this.#owner.exchangeSoon(this);
    });
  }
}

function newLease(): Lease {
  return { holder: randomUUID(), validUntil: -Infinity };
}
