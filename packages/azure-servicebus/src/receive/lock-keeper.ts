import { TransportError } from "@ackord/core";
import { toError } from "@ackord/core/internal";
import type { Clock, Timer } from "@ackord/core";
import pLimit from "p-limit";
import { faultOf } from "../faults.js";

/** A delivery's or a session's lock, as the keeper needs it. */
export interface Lock {
  readonly locked: { readonly lockedUntilUtc?: Date | undefined; readonly enqueuedTimeUtc?: Date };
  /** Updates `locked.lockedUntilUtc`. Must settle in bounded time. */
  renew(): Promise<void>;
  lose(reason: Error): void;
}

/** Times are on the monotonic clock. */
interface Lease {
  readonly lock: Lock;
  /** The longest that the entity's locks can last. */
  readonly longest: number;
  readonly renewUntil: number;
  /** When the lock was granted or last renewed. */
  grantedAt: number;
  /** How long the lock lasts by the wall clock, or `undefined` if that is plainly wrong. */
  likely: number | undefined;
  step: "renew" | "verify" | "expire";
  due: number;
}

/** Azure allows no longer lock. */
export const LONGEST_LOCK = 300_000;
/** How far the clocks of well-kept machines may differ. */
const TOLERANCE = 250;
const SHORTEST_INTERVAL = 100;
/** Renewing this often keeps a usual lock, even if a slightly slow wall clock makes it look longer than it is. */
const LONGEST_INTERVAL = 10_000;
/** The renewal interval when the wall clock cannot be trusted: half of the shortest lock that Azure's portal offers. */
const BLIND_INTERVAL = 2_500;
/** Locks that fall due this close together share a timer. */
const TICK = 20;
const MAX_RENEWING = 200;

/**
 * Renews the locks of one source, and reports those that are lost, with one timer for all.
 *
 * The broker says when a lock ends by its own clock, and never how long it lasts. So the wall clock only decides
 * when to ask. A lock is reported lost on the broker's word, when renewal has failed up to its end, or once more
 * time has passed than lies between two of the broker's own timestamps: enqueued, and locked until.
 */
export class LockKeeper {
  readonly #clock: Clock;
  readonly #maxRenewal: number;
  readonly #leases = new Map<Lock, Lease>();
  readonly #inTurn = pLimit(MAX_RENEWING);
  /** The lowest upper bound on the entity's lock duration that any lock has shown. It can only make renewals earlier. */
  #shortest = LONGEST_LOCK;
  #wallClockIsFast = false;
  #timer: Timer | undefined;
  #wakeAt = Infinity;

  constructor(clock: Clock, maxRenewal: number) {
    this.#clock = clock;
    this.#maxRenewal = maxRenewal;
  }

  keep(lock: Lock): void {
    const { lockedUntilUtc, enqueuedTimeUtc } = lock.locked;
    const span = Number(lockedUntilUtc?.getTime()) - Number(enqueuedTimeUtc?.getTime());
    const longest = span > 0 ? Math.min(span, LONGEST_LOCK) : LONGEST_LOCK;
    const now = this.#clock.monotonic();
    const renewUntil = now + this.#maxRenewal;
    const lease: Lease = {
      lock,
      longest,
      renewUntil,
      grantedAt: now,
      likely: undefined,
      step: "renew",
      due: now,
    };
    this.#shortest = Math.min(this.#shortest, longest);
    this.#leases.set(lock, lease);
    this.#plan(lease, now);
  }

  /** Stops renewing a lock, and says when it will end, on the monotonic clock. */
  forget(lock: Lock): number {
    const lease = this.#leases.get(lock);
    this.#leases.delete(lock);
    return lease ? lease.grantedAt + (lease.likely ?? lease.longest) : -Infinity;
  }

  close(): void {
    this.#leases.clear();
    this.#timer?.cancel();
  }

  #plan(lease: Lease, now: number): void {
    const left = Number(lease.lock.locked.lockedUntilUtc?.getTime()) - this.#clock.now();
    const credible = !this.#wallClockIsFast && left > 0 && left <= lease.longest + TOLERANCE;
    lease.grantedAt = now;
    lease.likely = credible ? left : undefined;
    const interval = credible
      ? Math.min(left / 3, this.#shortest / 3, LONGEST_INTERVAL)
      : Math.min(this.#shortest / 4, BLIND_INTERVAL);
    if (now + SHORTEST_INTERVAL < lease.renewUntil) {
      // The last renewal comes at the limit, so that the lock is held at least that long.
      const due = Math.min(now + Math.max(interval, SHORTEST_INTERVAL), lease.renewUntil);
      this.#schedule(lease, "renew", due);
    } else if (credible && left + 2 * TOLERANCE < lease.longest) {
      this.#schedule(lease, "verify", now + left + TOLERANCE);
    } else {
      this.#schedule(lease, "expire", now + lease.longest);
    }
  }

  #schedule(lease: Lease, step: Lease["step"], due: number): void {
    lease.step = step;
    lease.due = due;
    this.#wake(due);
  }

  #wake(due: number): void {
    if (due + TICK >= this.#wakeAt) return;
    this.#timer?.cancel();
    this.#wakeAt = due;
    this.#timer = this.#clock.setTimer(Math.max(due - this.#clock.monotonic(), TICK), () => this.#sweep());
  }

  #sweep(): void {
    const now = this.#clock.monotonic();
    let next = Infinity;
    this.#wakeAt = Infinity;
    for (const lease of this.#leases.values()) {
      if (lease.due <= now) {
        if (lease.step === "expire") {
          this.#lose(lease, new TransportError("The message's lock has run out"));
          continue;
        }
        lease.due = Infinity;
        void this.#inTurn(() => this.#renew(lease));
      }
      next = Math.min(next, lease.due);
    }
    this.#wake(next);
  }

  /** A renewal is also the only way to ask the broker whether a lock is still held. */
  async #renew(lease: Lease): Promise<void> {
    if (!this.#leases.has(lease.lock)) return;
    const failure = await lease.lock.renew().then(() => undefined, toError);
    if (!this.#leases.has(lease.lock)) return;
    const now = this.#clock.monotonic();
    if (failure === undefined) {
      this.#wallClockIsFast ||= lease.step === "verify";
      return this.#plan(lease, now);
    }
    const age = now - lease.grantedAt;
    if (faultOf(failure) === "lock-lost") {
      this.#shortest = Math.min(this.#shortest, age * 2);
      return this.#lose(lease, failure);
    }
    const left = (lease.likely ?? lease.longest) - age;
    if (left <= 0) return this.#lose(lease, failure);
    this.#schedule(lease, "renew", now + Math.max(Math.min(left / 3, BLIND_INTERVAL), SHORTEST_INTERVAL));
  }

  #lose(lease: Lease, reason: Error): void {
    this.#leases.delete(lease.lock);
    lease.lock.lose(reason);
  }
}
