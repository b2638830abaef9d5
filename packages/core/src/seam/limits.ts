/**
 * Keeps the ledgers of shared rate limits. A permit allows one start. It counts against its limit while a process holds
 * it, and for `per` after that start. Times are milliseconds, measured on the store's own clock.
 */
export interface LimitDriver {
  /**
   * Applies each request to its ledger atomically, and answers in the same order. No two requests have one name.
   * `StoreDriver.sweep` deletes a ledger in which nothing counts any longer, and whose turns have passed.
   */
  exchange(terms: LimitTerms, requests: readonly PermitRequest[]): Promise<readonly PermitAnswer[]>;
}

/** What the ledgers of one limit have in common. */
export interface LimitTerms {
  readonly max: number;
  readonly per: number;
  /** How long a holder may go on using its permits after a request. If it says no more, they count for this and `per`. */
  readonly lease: number;
  /** Starts that are less than this apart may all be counted as the latest of them, which bounds a ledger's size. */
  readonly grain: number;
}

/** What one process has done with a ledger's permits, and what it wants. */
export interface PermitRequest {
  /** Names the ledger, in 32 hex digits. */
  readonly name: string;
  /** Names the process. The request replaces whatever it held before. */
  readonly holder: string;
  /** The starts that it has made since its last request. */
  readonly spent: readonly { readonly ago: number; readonly count: number }[];
  /** How many permits it wants to hold from now on. */
  readonly hold: number;
  /** How many turns to book. */
  readonly book: number;
}

export interface PermitAnswer {
  /** `hold`, or as many as `max` leaves beside the starts that count and the other holders' permits. */
  readonly held: number;
  /** The time until the oldest start stops counting, or `per` if there is none. */
  readonly wait: number;
  /** Whether another holder has permits, which it may give back at any time. */
  readonly isContended: boolean;
  /**
   * The time until each turn that was booked. A line of turns begins when none is still to come. Its first `max` are
   * when the starts stop counting, filled up with `per` from now, and the rest repeat those every `per`.
   */
  readonly turns: readonly number[];
  /** The time until the last turn that anyone has booked, or 0. */
  readonly backlog: number;
}
