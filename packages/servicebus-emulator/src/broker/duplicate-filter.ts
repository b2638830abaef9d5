import type { Alarm, Timetable } from "./timetable.js";

/** The message ids that an entity has seen lately. */
export class DuplicateFilter {
  readonly #timetable: Timetable;
  readonly #recentIds = new Map<string, Alarm>();

  constructor(timetable: Timetable) {
    this.#timetable = timetable;
  }

  /** A new id is remembered for `window` milliseconds. */
  hasSeen(id: string, window: number): boolean {
    if (this.#recentIds.has(id)) return true;
    const forget = this.#timetable.at(this.#timetable.now() + window, () => this.#recentIds.delete(id));
    this.#recentIds.set(id, forget);
    return false;
  }

  clear(): void {
    for (const alarm of this.#recentIds.values()) this.#timetable.cancel(alarm);
    this.#recentIds.clear();
  }
}
