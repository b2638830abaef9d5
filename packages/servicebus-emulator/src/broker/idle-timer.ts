import type { Alarm, Timetable } from "./timetable.js";

/** Calls back when something has gone unused for a while. Marking a use moves no alarm, so it is cheap. */
export class IdleTimer {
  readonly #timetable: Timetable;
  readonly #onIdle: () => void;
  readonly #inUse: () => boolean;
  #usedAt = 0;
  #alarm: Alarm | undefined;

  /** Whatever makes `inUse` false must `touch` the timer. */
  constructor(timetable: Timetable, onIdle: () => void, inUse: () => boolean = () => false) {
    this.#timetable = timetable;
    this.#onIdle = onIdle;
    this.#inUse = inUse;
  }

  /** Counts from now, with a limit that may be infinite. */
  start(limit: number): void {
    this.stop();
    this.touch();
    if (limit < Infinity) this.#wait(limit);
  }

  touch(): void {
    this.#usedAt = this.#timetable.now();
  }

  stop(): void {
    this.#timetable.cancel(this.#alarm);
  }

  #wait(limit: number): void {
    this.#alarm = this.#timetable.at(this.#usedAt + limit, () => {
      const idle = this.#usedAt + limit <= this.#timetable.now();
      if (idle && !this.#inUse()) return this.#onIdle();
      if (idle) this.touch();
      this.#wait(limit);
    });
  }
}
