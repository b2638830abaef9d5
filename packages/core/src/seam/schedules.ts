import type { OutboxMessage } from "./outbox.js";

/** How far a schedule has come. `name` and `transient` together name the row. */
export interface ScheduleRow {
  /** Printable ASCII. */
  readonly name: string;
  /** Buses whose broker ends with its process have a row of their own, so that they take no run from the others. */
  readonly transient: boolean;
  /** A UUID, which is new with each save. */
  readonly turn: string;
  /** JSON in printable ASCII, which must come back as it was. */
  readonly state: string;
}

/** The schedules' rows. No call may hold a lock that a frozen caller would keep. */
export interface ScheduleDriver {
  /** Every row, and the store's time in epoch milliseconds, rounded down. */
  list(): Promise<{ readonly now: number; readonly rows: readonly ScheduleRow[] }>;
  /**
   * Writes the row and adds the messages to the outbox, as one commit. It does so only if the stored turn is
   * `previous`, or with `undefined`, if there is no such row. Says whether it did.
   */
  save(row: ScheduleRow, previous: string | undefined, messages: readonly OutboxMessage[]): Promise<boolean>;
  /** Deletes the row, unless it has been saved since, and says whether it did. */
  remove(row: ScheduleRow): Promise<boolean>;
  /** For a store that knows when a row may have changed. It gives a function that stops the calls. */
  watch?(listener: () => void): () => void;
}
