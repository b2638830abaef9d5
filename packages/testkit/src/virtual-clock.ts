import { AckordError, type Clock, type Duration, type Timer } from "@ackord/core";
import { duration as durationSchema, parseOptions } from "@ackord/core/internal";
import { z } from "zod";
import { quiet } from "./event-loop.js";

interface Pending {
  readonly due: number;
  readonly delay: number;
  readonly callback: () => void;
}

const DEFAULT_START = new Date("2030-01-01T00:00:00Z");
/** Timers that set each other with no delay would keep `advance` at one instant for ever. */
const MAX_TIMERS_WITHOUT_DELAY = 10_000;

/** A clock that moves only when it is told to. It patches no globals: pass it as `clock` to `connect`. */
export class VirtualClock implements Clock {
  readonly #start: number;
  /** The soonest first, and in the order they were set among equals. */
  readonly #pending: Pending[] = [];
  #elapsed = 0;
  #lastAdvance: Promise<unknown> = Promise.resolve();

  /** @param start - What `now` gives at first. Default 2030-01-01T00:00:00Z. */
  constructor(start: Date = DEFAULT_START) {
    this.#start = parseOptions("start of a clock", z.date(), start).getTime();
  }

  /** The start plus all advances, in epoch milliseconds. */
  now(): number {
    return this.#start + this.#elapsed;
  }

  /** Milliseconds advanced so far. */
  monotonic(): number {
    return this.#elapsed;
  }

  /** Only `advance` runs a timer, even one with no delay. */
  setTimer(delay: number, callback: () => void): Timer {
    const pending = this.#pending;
    const timer = { due: this.#elapsed + (delay > 0 ? Math.ceil(delay) : 0), delay, callback };
    if (delay !== Infinity)
      pending.splice(pending.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return {
      cancel() {
        const index = pending.indexOf(timer);
        if (index >= 0) pending.splice(index, 1);
      },
    };
  }

  /** Resolves once the clock has moved this far. Rejects with the signal's reason if it aborts first. */
  sleep(duration: Duration, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const delay = parseOptions("duration", durationSchema, duration);
      signal?.throwIfAborted();
      if (delay === 0) return resolve();
      const abort = (): void => {
        timer.cancel();
        reject(signal?.reason);
      };
      const timer = this.setTimer(delay, () => {
        signal?.removeEventListener("abort", abort);
        resolve();
      });
      signal?.addEventListener("abort", abort, { once: true });
    });
  }

  /**
   * Moves the clock, and runs the timers that fall due, in order. The event loop goes quiet before the first and
   * after each, so that a timer set by what they start is run too. Calls that overlap take turns.
   */
  async advance(duration: Duration): Promise<void> {
    const length = parseOptions("duration", durationSchema, duration);
    const done = this.#lastAdvance.then(() => this.#advance(length));
    this.#lastAdvance = done.catch(() => {});
    await done;
  }

  /** Waits for whatever should happen before time moves on. */
  protected async settle(): Promise<void> {
    await quiet();
  }

  async #advance(length: number): Promise<void> {
    const end = this.#elapsed + length;
    let withoutDelay = 0;
    await this.settle();
    for (let timer; (timer = this.#pending[0]) && timer.due <= end;) {
      withoutDelay = timer.delay > 0 ? 0 : withoutDelay + 1;
      if (withoutDelay > MAX_TIMERS_WITHOUT_DELAY) {
        throw new AckordError("clock-stuck", "The clock cannot move on: timers keep being set with no delay");
      }
      this.#pending.shift();
      this.#elapsed = timer.due;
      timer.callback();
      await this.settle();
    }
    this.#elapsed = end;
  }
}
