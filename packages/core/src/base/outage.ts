import type { Clock, Timer } from "./clock.js";
import { TransportError } from "./errors.js";
import { backOff } from "./wait.js";

const FIRST_BACK_OFF = 50;
const LONGEST_BACK_OFF = 5_000;
/** An idle link proves itself by lasting this long. One that opens and dies at once is still the same outage. */
const PROBATION = 5_000;

/** Turns a run of failures into growing waits, and into one alarm if it lasts. */
export class Outage {
  readonly #clock: Clock;
  readonly #alarmAfter: number;
  readonly #raiseAlarm: (error: Error) => void;
  #failures = 0;
  #openedAt: number | undefined;
  #alarmAt = Infinity;
  #alarm: Timer | undefined;
  #since = 0;

  constructor(clock: Clock, alarmAfter: number, raiseAlarm: (error: Error) => void) {
    this.#clock = clock;
    this.#alarmAfter = alarmAfter;
    this.#raiseAlarm = raiseAlarm;
  }

  /** When the current run of failures began, in epoch milliseconds. */
  get since(): number {
    return this.#since;
  }

  /** Records a failure, and gives the time to wait before trying again. */
  failed(error: Error): number {
    const now = this.#clock.monotonic();
    if (this.#openedAt !== undefined && now - this.#openedAt >= PROBATION) this.#failures = 0;
    this.#openedAt = undefined;
    if (this.#failures++ === 0) {
      this.#since = this.#clock.now();
      this.#alarmAt = now + this.#alarmAfter;
    }
    this.#alarm?.cancel();
    this.#alarm = this.#clock.setTimer(Math.max(0, this.#alarmAt - now), () => {
      this.#alarmAt = Infinity;
      this.#raiseAlarm(error);
    });
    const hint = error instanceof TransportError ? error.retryAfter : undefined;
    return hint ?? backOff(this.#failures, FIRST_BACK_OFF, LONGEST_BACK_OFF);
  }

  opened(): void {
    this.#alarm?.cancel();
    this.#openedAt = this.#clock.monotonic();
  }

  /** A message got through, so the next failure starts a new run. */
  worked(): void {
    this.#failures = 0;
  }

  reset(): void {
    this.#alarm?.cancel();
    this.#failures = 0;
  }
}
