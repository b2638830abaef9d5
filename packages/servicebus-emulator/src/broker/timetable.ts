import { SortedSet } from "./sorted-set.js";

const LONGEST_TIMEOUT = 2 ** 31 - 1;

export interface Alarm {
  readonly time: number;
  readonly order: number;
  readonly ring: () => void;
}

/** The emulator's clock, and everything that is due on it, behind one timer. */
export class Timetable {
  readonly #skew: number;
  readonly #alarms = new SortedSet<Alarm>((a, b) => a.time - b.time || a.order - b.order);
  #count = 0;
  #timer: NodeJS.Timeout | undefined;
  /** When the timer fires. Minus infinity stops it from being set: while alarms ring, and once closed. */
  #wakeAt = Infinity;

  constructor(skew: number) {
    this.#skew = skew;
  }

  now(): number {
    return Date.now() + this.#skew;
  }

  /** `ring` must not throw. */
  at(time: number, ring: () => void): Alarm {
    const alarm = { time, order: this.#count++, ring };
    this.#alarms.add(alarm);
    this.#wakeBy(time);
    return alarm;
  }

  cancel(alarm: Alarm | undefined): void {
    if (alarm) this.#alarms.delete(alarm);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#alarms.clear();
    this.#wakeAt = -Infinity;
  }

  #wakeBy(time: number): void {
    if (time >= this.#wakeAt) return;
    clearTimeout(this.#timer);
    this.#wakeAt = time;
    this.#timer = setTimeout(() => this.#wake(), Math.min(Math.max(time - this.now(), 0), LONGEST_TIMEOUT));
  }

  #wake(): void {
    this.#wakeAt = -Infinity;
    const now = this.now();
    for (let alarm; (alarm = this.#alarms.first) && alarm.time <= now;) {
      this.#alarms.delete(alarm);
      alarm.ring();
    }
    this.#wakeAt = Infinity;
    this.#wakeBy(this.#alarms.first?.time ?? Infinity);
  }
}
