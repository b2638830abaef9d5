import { BrokerError } from "../broker-error.js";
import type { Alarm, Timetable } from "./timetable.js";

const MAX_HELD_BYTES = 128 * 1024 * 1024;
const REQUEST_OVERHEAD = 1024;

/** Holds an entity's requests back while it moves to another store, and then carries them out in order. */
export class FailOver {
  readonly #timetable: Timetable;
  readonly #held: (() => void)[] = [];
  #heldBytes = 0;
  #end: Alarm | undefined;

  constructor(timetable: Timetable) {
    this.#timetable = timetable;
  }

  begin(duration: number): void {
    this.#timetable.cancel(this.#end);
    this.#end = this.#timetable.at(this.#timetable.now() + duration, () => {
      for (const request of this.cancel()) request();
    });
  }

  /** `request` must not throw. */
  run(size: number, request: () => void): void {
    if (!this.#end) return request();
    if (this.#heldBytes > MAX_HELD_BYTES) {
      throw new BrokerError("busy", "Too many requests are waiting for the entity to fail over.");
    }
    this.#heldBytes += size + REQUEST_OVERHEAD;
    this.#held.push(request);
  }

  /** Returns the requests that were held. */
  cancel(): (() => void)[] {
    this.#timetable.cancel(this.#end);
    this.#end = undefined;
    this.#heldBytes = 0;
    return this.#held.splice(0);
  }
}
