import type { Clock } from "../../base/clock.js";
import type { HoldBook } from "./hold-book.js";
import { amended, awaitsTurn } from "./hold-state.js";

/** The time after the first review. It then doubles, so that reviews outlast any rolling deploy and still end. */
const FIRST_INTERVAL = 15_000;

/**
 * Brings forward the turns that a lower rate limit booked, once a deploy has raised or removed it. Older processes go on
 * booking such turns while they run, so one review is not enough. No turn is put back, and so no two processes disagree.
 */
export class EarlierTurns {
  readonly #book: HoldBook;
  readonly #clock: Clock;
  readonly #pace: number;
  #interval = FIRST_INTERVAL;
  #due = -Infinity;

  constructor(book: HoldBook, clock: Clock, pace: number) {
    this.#book = book;
    this.#clock = clock;
    this.#pace = pace;
  }

  /** Reviews the holds if it is time to, for as long as `isWanted`. Says whether it moved any. Never rejects. */
  async review(isWanted: () => boolean): Promise<boolean> {
    if (this.#clock.monotonic() < this.#due) return false;
    this.#due = Infinity;
    let hasMoved = false;
    try {
      for await (const { key, state } of this.#book.all()) {
        if (!isWanted()) break;
        if ((state.pace ?? 0) > this.#pace) hasMoved = (await this.#move(key)) || hasMoved;
      }
      this.#due = this.#clock.monotonic() + this.#interval;
      this.#interval *= 2;
    } catch {
      // The drainer reports a store that fails.
      this.#due = this.#clock.monotonic() + FIRST_INTERVAL;
    }
    return hasMoved;
  }

  #move(key: string): Promise<boolean> {
    const pace = this.#pace;
    return this.#book.change(key, undefined, (standing) => {
      const { hold, state } = standing;
      const booked = state.pace ?? 0;
      if (!hold?.dueIn || !awaitsTurn(hold, state) || booked <= pace) return [false];
      return [true, amended(standing, { pace, dueIn: (hold.dueIn * pace) / booked })];
    });
  }
}
