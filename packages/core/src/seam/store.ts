import type { Clock } from "../base/clock.js";
import type { StopSignal } from "../base/wait.js";
import type { AuditDriver, AuditRow } from "./audit.js";
import type { LimitDriver } from "./limits.js";
import type { HoldCheck, HoldDriver } from "./holds.js";
import type { OutboxDriver, OutboxMessage } from "./outbox.js";
import type { PauseDriver } from "./pauses.js";
import type { Delivery } from "./receiver.js";
import type { SagaDriver, SagaId, SagaLock } from "./sagas.js";
import type { ScheduleDriver } from "./schedules.js";
import type { TimerChange, TimerDriver } from "./timers.js";

/** A database that holds an inbox, an outbox and sagas. `Tx` is the transaction object of the application's library. */
export interface Store<Tx = unknown> {
  /** Each bus calls this once. It does no I/O. */
  createDriver(context: StoreContext): StoreDriver<Tx>;
}

/** What a bus tells its store. */
export interface StoreContext {
  /** With `systemClock`, a shared database goes by its own time, so that processes need not agree. */
  readonly clock: Clock;
}

/**
 * Tries each operation once. Core bounds every wait, and decides what to try again. Durations are in milliseconds.
 */
export interface StoreDriver<Tx = unknown> {
  /** How long an inbox row, or a saga instance that is complete, must be kept. */
  readonly retention: number;
  /** How many connections the application's pool has, if that is known. */
  readonly poolSize: number | undefined;
  /** The committed messages, as a relay and an operator see them. */
  readonly outbox: OutboxDriver;
  /** The saga instances, as a reader sees them. */
  readonly sagas: SagaDriver;
  /** The keys that failed messages hold, and what waits behind them. */
  readonly holds: HoldDriver;
  /** The ledgers of shared rate limits. */
  readonly limits: LimitDriver;
  /** The notes of endpoints that have paused. */
  readonly pauses: PauseDriver;
  /** The messages that wait for their time. */
  readonly timers: TimerDriver<Tx>;
  /** How far each schedule has come. */
  readonly schedules: ScheduleDriver;
  /** What happened to messages. */
  readonly audit: AuditDriver;

  /**
   * Migrates the schema, or with `"existing"`, checks it. Many processes may call it at once. Rejects with an
   * `unavailable` `StoreError` if waiting may help.
   */
  prepare(topology: "create" | "existing"): Promise<void>;

  /**
   * Opens a transaction, writes an inbox row for each key, and runs `work`. It then adds the messages that `work`
   * gives to the outbox, and commits. A key that another open transaction has written is waited for.
   *
   * It resolves only if all of that committed, as one transaction that `work` did not end or break. If `work`
   * rejects, it rolls back and rejects with the same error, unless the connection was lost. Once `signal` aborts
   * it rolls back without waiting for `work` or its statement, unless the commit is on its way. A write that finds no
   * room is a `StoreFullError`. See `StoreError` for other failures.
   */
  transaction(
    keys: readonly string[],
    work: (transaction: StoreTransaction<Tx>) => Promise<readonly OutboxMessage[]>,
    signal: StopSignal,
    holds?: HoldCheck,
  ): Promise<void>;

  /**
   * Adds messages to an open transaction, before anything that the application asks of `tx` after this call. It
   * rejects, with nothing stored, unless `tx` is a transaction.
   */
  add(tx: Tx, messages: readonly OutboxMessage[]): Promise<void>;

  /**
   * For messages that are not ready yet. Gives a way to add messages to an open transaction. It or the writer rejects, with nothing stored, unless `tx`
   * is a transaction, and still the same one as when this was called.
   */
  join(tx: Tx): Promise<(messages: readonly OutboxMessage[]) => Promise<void>>;

  /** The reply that was committed with this key's inbox row, if the row has one. */
  findReply(key: string): Promise<Buffer | undefined>;

  /** Deletes up to `limit` inbox rows, and as many saga instances, that are past their retention. Gives how many. */
  sweep(limit: number): Promise<number>;
  /** The time until the first inbox row or saga instance is past its retention, if there is one. */
  nextExpiry(): Promise<number | undefined>;
}

/** An open transaction. */
export interface StoreTransaction<Tx = unknown> {
  /** For the application. It must refuse any use once `work` has settled or `signal` has aborted. */
  readonly tx: Tx;
  /** The keys that were already in the inbox. */
  readonly duplicates: ReadonlySet<string>;
  /** The `turn` of each key in `holds` that is held. It is read after the inbox is written, in the same round trip. */
  readonly turns: ReadonlyMap<string, string>;
  /**
   * Waits for the instance's lock, and reads it. Core calls this at most once in a transaction. A wait that the
   * store cuts short is a `conflict` `StoreError`.
   */
  readonly lockSaga: (id: SagaId) => Promise<SagaLock>;
  /** Notes a request's reply, which the commit is to add to the inbox row that it wrote for `key`. It does no I/O. */
  readonly keepReply: (key: string, reply: Buffer) => void;
  /** Notes changes to timers of distinct names, which the commit is to make. It does no I/O. */
  readonly changeTimers: (changes: readonly TimerChange[]) => void;
  /** Notes the audit rows that the commit is to add. Core calls it at most once. It does no I/O. */
  readonly audit: (rows: readonly AuditRow[]) => void;
  /**
   * For a store whose database may also be the broker. Notes the deliveries that the commit finishes, so that it can
   * remove those that are its own rows. It does no I/O, and core settles them all the same.
   */
  readonly acknowledge?: (deliveries: readonly Delivery[]) => void;
  /** For such a store too. After the commit, gives false if the messages of `work` all went straight to the broker. */
  readonly needsRelay?: () => boolean;
  /**
   * Marks this point, and gives a way to undo what has been written through `tx` since. Marks nest. If undoing
   * fails, the transaction must not commit.
   */
  readonly savepoint: () => Promise<() => Promise<void>>;
  /** Names this point among the application's writes, for `undoneMarks`. It never throws. Points may share a name. */
  readonly mark: () => number;
  /**
   * The marks whose points were rolled back, to any savepoint. Core calls this after the application has finished
   * with `tx`. If the store cannot tell, it rejects.
   */
  readonly undoneMarks: () => Promise<ReadonlySet<number>>;
}
