import { createHash } from "node:crypto";
import { IdleTimer } from "./idle-timer.js";
import type { Timetable } from "./timetable.js";

const MOST_OVERTAKERS = 7;
/** Nothing waits longer than this for a later message to overtake it. */
const PATIENCE = 50;

interface Held {
  /** It goes once this many messages have come. */
  readonly due: number;
  readonly lane: string | undefined;
  readonly proceed: () => void;
}

/** Lets later messages overtake earlier ones. The seed alone decides which, unless the messages pause. */
export class Shuffler {
  readonly #seed: string;
  readonly #pause: IdleTimer;
  readonly #held: Held[] = [];
  #count = 0;

  constructor(timetable: Timetable, seed: string) {
    this.#seed = seed;
    this.#pause = new IdleTimer(timetable, () => this.#release(Infinity));
  }

  /** Messages in one `lane` keep their order. `proceed` must not throw. */
  hold(lane: string | undefined, proceed: () => void): void {
    const dice = createHash("sha256")
      .update(`${this.#seed}/${++this.#count}`)
      .digest()[0]!;
    const ahead = this.#held.filter((each) => lane !== undefined && each.lane === lane);
    const due = Math.max(this.#count + (dice % (MOST_OVERTAKERS + 1)), ...ahead.map((each) => each.due));
    this.#held.push({ due, lane, proceed });
    this.#held.sort((a, b) => a.due - b.due);
    this.#pause.start(PATIENCE);
    this.#release(this.#count);
  }

  clear(): void {
    this.#pause.stop();
    this.#held.length = 0;
  }

  #release(count: number): void {
    while (this.#held[0] && this.#held[0].due <= count) this.#held.shift()!.proceed();
  }
}
