import type { Clock, Timer } from "@ackord/core";
import { backOff, toError } from "@ackord/core/internal";
import { isServiceBusError } from "@azure/service-bus";
import { faultOf } from "../faults.js";
import type { AcceptListener, SessionLink, SessionListener } from "../sdk/session-link.js";
import type { SessionSource } from "../sdk/session-source.js";
import type { SessionBudget } from "./session-budget.js";

/** How a seeker reports. */
export interface SeekerListener {
  found(link: SessionLink): SessionListener;
  lost(error: Error): void;
}

const MOST_AT_ONCE = 64;
const FIRST_PAUSE = 50;
const LONGEST_PAUSE = 1000;

/** Asks one source for its next free sessions: one at a time while it is quiet, and more as they keep coming. */
export class SessionSeeker {
  readonly #source: SessionSource;
  readonly #budget: SessionBudget;
  readonly #clock: Clock;
  readonly #listener: SeekerListener;
  readonly #asking = new Set<SessionLink>();
  #atOnce = 1;
  #refusals = 0;
  #pause: Timer | undefined;
  #isStopped = false;

  constructor(source: SessionSource, budget: SessionBudget, clock: Clock, listener: SeekerListener) {
    this.#source = source;
    this.#budget = budget;
    this.#clock = clock;
    this.#listener = listener;
  }

  /** Each source may ask for all the room that there is, since any one of them may be the busy one. */
  seek(): void {
    if (this.#isStopped || this.#pause) return;
    try {
      while (this.#asking.size < Math.min(this.#atOnce, this.#budget.room)) this.#ask();
    } catch (error) {
      this.#fail(toError(error));
    }
  }

  /** Asks for nothing new for a moment. */
  pause(): void {
    this.#atOnce = 1;
    if (this.#isStopped) return;
    this.#pause ??= this.#clock.setTimer(backOff(++this.#refusals, FIRST_PAUSE, LONGEST_PAUSE), () => {
      this.#pause = undefined;
      this.seek();
    });
  }

  stop(): void {
    this.#isStopped = true;
    this.#pause?.cancel();
    for (const link of this.#asking) link.close();
    this.#asking.clear();
  }

  #ask(): void {
    const askedAt = this.#clock.monotonic();
    const listener: AcceptListener = {
      accepted: () => {
        this.#asking.delete(link);
        this.#refusals = 0;
        this.#atOnce = Math.min(this.#atOnce + 1, MOST_AT_ONCE);
        return this.#listener.found(link);
      },
      refused: (error) => {
        this.#asking.delete(link);
        if (!this.#mayPass(error)) return this.#fail(error);
        if (this.#clock.monotonic() - askedAt < LONGEST_PAUSE) return this.pause();
        this.#atOnce = 1;
        this.seek();
      },
    };
    const link = this.#source.accept(undefined, listener);
    this.#asking.add(link);
  }

  /** Either no session is free, or the broker is busy, or it allows no more receivers than we already have. */
  #mayPass(error: Error): boolean {
    if (isServiceBusError(error) && ["ServiceTimeout", "SessionCannotBeLocked"].includes(error.code))
      return true;
    const fault = faultOf(error);
    return (
      fault === "throttled" || (fault === "unavailable" && this.#budget.sessions + this.#asking.size > 0)
    );
  }

  #fail(error: Error): void {
    this.stop();
    this.#listener.lost(error);
  }
}
