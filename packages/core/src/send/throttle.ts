import type { Clock, Timer } from "../base/clock.js";
import type { WindowSettings } from "./window-options.js";

/** Spaces writes out as the window fills. It paces the window itself, so no caller overtakes another. */
export class Throttle {
  readonly #clock: Clock;
  readonly #settings: NonNullable<WindowSettings["throttle"]>;
  readonly #wake: () => void;
  #lastWrite = -Infinity;
  #timer: Timer | undefined;

  constructor(clock: Clock, settings: NonNullable<WindowSettings["throttle"]>, wake: () => void) {
    this.#clock = clock;
    this.#settings = settings;
    this.#wake = wake;
  }

  /** Takes a turn to write when the window is `fill` full. If it is too soon, wakes the window when it is not. */
  takeTurn(fill: number): boolean {
    const { threshold, maxDelay } = this.#settings;
    const now = this.#clock.monotonic();
    const wait = this.#lastWrite + (maxDelay * (fill - threshold)) / (1 - threshold) - now;
    this.cancel();
    if (wait > 0) this.#timer = this.#clock.setTimer(wait, this.#wake);
    else this.#lastWrite = now;
    return wait <= 0;
  }

  cancel(): void {
    this.#timer?.cancel();
    this.#timer = undefined;
  }
}
