import type { OutboxMessage } from "./outbox.js";

/** When a timer is due: at a time in epoch milliseconds, or after a delay by the store's clock. */
export type TimerDue = { readonly at: number } | { readonly delay: number };

/** Sets the timer of a name, in place of any that waits. With no `timer`, it cancels that one. */
export interface TimerChange {
  /** Well-formed text of up to 2,400 bytes, with no NUL. Case matters. */
  readonly name: string;
  readonly timer: { readonly message: OutboxMessage; readonly due: TimerDue } | undefined;
  /** For a cancellation: leaves the timer unless it has this id. The check and the change are one step. */
  readonly only?: string | undefined;
}

/** A timer that waits. */
export interface TimerRow {
  /** A whole number, in decimal, which grows with each timer that is set. */
  readonly id: string;
  readonly name: string;
  /** In whole epoch milliseconds, and never before the time that was asked for. */
  readonly due: number;
  /** Whether that time has come, by the store's clock. */
  readonly isDue: boolean;
  /** As it was written. */
  readonly envelope: string;
}

/** Which timers to list. */
export interface TimerQuery {
  /** Those whose names start with this. */
  readonly prefix: string;
  /** Whether to leave out those whose time has not come. */
  readonly onlyDue: boolean;
}

/** A broker that has timers, or a relay. */
export interface BrokerTimers {
  /** As in the outbox's status. */
  readonly id: string;
  readonly name: string;
  /** Whether a relay is present for it. */
  readonly attended: boolean;
  /** How many timers are later than the grace, up to the limit. */
  readonly overdue: number;
  /** The timer that is due first, and for how long it has been due, if at all. */
  readonly first: { readonly id: string; readonly name: string; readonly lateness: number } | undefined;
}

/**
 * Messages that wait under a name. A claim on the outbox fires those that are due: it turns them into rows, soonest
 * first, in one durable step. It passes over a timer that an open transaction has changed, and never waits for one.
 * No call's cost may grow with the timers that are not due.
 */
export interface TimerDriver<Tx = unknown> {
  /**
   * Like the store's `join`, for timers. The function says whether a timer of that name was waiting. If so, that one
   * never fires unless the change is rolled back.
   */
  join(tx: Tx): Promise<(change: TimerChange) => Promise<boolean>>;
  /** Counts those that have been due for longer than `grace`, and stops at `limit` for each broker. */
  status(grace: number, limit: number): Promise<BrokerTimers[]>;
  /** Up to `limit` timers that come after `after`, by due time and then by id. */
  list(
    query: TimerQuery,
    after: Pick<TimerRow, "id" | "due"> | undefined,
    limit: number,
  ): Promise<TimerRow[]>;
}
