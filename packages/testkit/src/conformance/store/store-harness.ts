import type { Store } from "@ackord/core";

/** How the store conformance suite gets a store. */
export interface StoreHarness<Tx> {
  /** Gives an empty store with the default retention, and an empty ledger. Each scenario calls it once. */
  open(): Promise<StoreUnderTest<Tx>>;
  /** Set this if transactions take turns, as in PGlite. The scenarios that need two at once are left out. */
  readonly hasOneSession?: boolean;
}

/** A store, and beside it a table of the application's own with no unique constraint. */
export interface StoreUnderTest<Tx> {
  /** What is tested. */
  readonly store: Store<Tx>;
  /** Adds a row to the ledger, in a transaction. */
  write(tx: Tx, entry: string): Promise<unknown>;
  /** The ledger's committed rows, in any order. */
  read(): Promise<string[]>;
  /** Runs `work` in a transaction that the application opens, and rolls back if it rejects. */
  transaction(work: (tx: Tx) => Promise<void>): Promise<unknown>;
}
