/** One outcome of one message. Each of its terms may be any text of up to 256 characters, and finds it. */
export interface AuditRow {
  /** The correlation id, or else the message's id. */
  readonly flow: string;
  /** Missing if it equals an earlier term, like those below. */
  readonly id: string | undefined;
  readonly key: string | undefined;
  readonly sagaKey: string | undefined;
  /** Printable ASCII, which only core reads. */
  readonly record: string;
}

/** A statement that records are missing. It counts once it has lapsed, so a process that dies has made it in advance. */
export interface GapNote {
  /** A UUID. The note replaces any that has this id. */
  readonly id: string;
  /** Printable ASCII, which only core reads. With `undefined`, the note is deleted. */
  readonly text: string | undefined;
  /** After how many milliseconds it lapses. */
  readonly lifetime: number;
}

/**
 * What happened to messages. Rows and lapsed notes are kept for the store's audit retention. After that no call gives
 * them, and `StoreDriver.sweep` deletes them.
 */
export interface AuditDriver {
  /** Stores all of these or none. After a call with no answer, core gives the same rows again. */
  write(rows: readonly AuditRow[], notes: readonly GapNote[]): Promise<void>;
  /**
   * The newest `limit` records among the rows that have one of these terms. It may give others too, as by a hash's
   * collision. Its cost must not grow with the rows that it does not give.
   */
  find(terms: readonly string[], limit: number): Promise<string[]>;
  /** Up to `limit` notes, those that lapsed last or are still to lapse first. */
  notes(limit: number): Promise<{ readonly text: string; readonly hasLapsed: boolean }[]>;
}
