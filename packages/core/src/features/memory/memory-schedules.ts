import type { Clock } from "../../base/clock.js";
import type { ScheduleDriver, ScheduleRow } from "../../seam/schedules.js";
import type { MemoryRows } from "./memory-outbox.js";

/** A memory store's schedules. */
export class MemorySchedules {
  readonly #rows = new Map<string, ScheduleRow>();
  readonly #listeners = new Set<() => void>();

  driver(clock: Clock, outbox: MemoryRows): ScheduleDriver {
    return {
      list: async () => ({ now: Math.floor(clock.now()), rows: [...this.#rows.values()] }),
      save: async (row, previous, messages) => {
        if (this.#rows.get(keyOf(row))?.turn !== previous) return false;
        this.#rows.set(keyOf(row), row);
        for (const message of messages) outbox.add(message, clock.now());
        if (messages.length > 0) outbox.changed();
        for (const listener of this.#listeners) listener();
        return true;
      },
      remove: async (row) => this.#rows.get(keyOf(row))?.turn === row.turn && this.#rows.delete(keyOf(row)),
      watch: (listener) => {
        this.#listeners.add(listener);
        return () => this.#listeners.delete(listener);
      },
    };
  }
}

function keyOf({ name, transient }: ScheduleRow): string {
  return `${transient} ${name}`;
}
