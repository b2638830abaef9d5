import type { StopSignal } from "@ackord/core/adapter";

/** One row of a result, by column name. */
export type Row = Readonly<Record<string, unknown>>;

/** Is told what happens to a connection that listens. */
export interface ChannelListener {
  /** The server has agreed, which a pooler does although it passes nothing on. */
  ready(): void;
  /** A notification has come. */
  heard(payload: string): void;
  /** The connection has failed, or could not be opened. */
  ended(): void;
}

/** How the store reaches PostgreSQL through the application's own library. `Tx` is its transaction object. */
export interface Database<Tx> {
  /**
   * Runs `work` in a new transaction. It commits if `work` resolves, and otherwise rolls back and rejects. If it
   * can, it destroys the connection when `signal` aborts, or when the rollback fails.
   */
  transaction(work: (tx: Tx) => Promise<void>, signal?: AbortSignal): Promise<unknown>;

  /**
   * Runs one statement in `tx`, or without one on any connection, and gives its rows. The values are for `$1`,
   * `$2` and so on. The text has no `?`, and no other `$` before a digit. In `tx`, the statement must run before
   * any that the application asks for after this call.
   */
  query(text: string, values: string[], tx?: Tx): Promise<readonly Row[]>;

  /**
   * Runs LISTEN on a connection outside the pool, and gives a function that ends it. The channel needs no quotes.
   * Without it, or if it gives none, a transport finds other processes' messages by polling.
   */
  listen?(channel: string, listener: ChannelListener): (() => void) | undefined;

  /** The library's own object, by which two adapters are known to share a pool. */
  readonly source?: object;

  /** How many connections the pool may open, if that is known by the time that a query has been answered. */
  readonly poolSize?: number | undefined;

  /** True for a database inside this process. It has one session, which the store must never end. */
  readonly isEmbedded?: boolean;

  /** True if the library may crash when a connection closes under a handler. A timeout then only cancels its statement. */
  readonly isFragile?: boolean;

  /**
   * Saves round trips, for a library that can send several statements at once, and sends none but by a call on `tx`.
   * It is like `transaction`, but sends `first` with the BEGIN and passes on its rows, and sends the statements that
   * `work` gives with the COMMIT. It resolves with their results.
   */
  framedTransaction?(
    first: string,
    work: (tx: Tx, rows: readonly Row[]) => Promise<string>,
    signal: StopSignal,
  ): Promise<unknown>;
}
