import type { Store } from "./store.js";

/** What the command knows about a store. */
export interface StoreAddress {
  /** It has one of the store's schemes. `undefined` if no connection will be made. */
  readonly url: string | undefined;
  readonly schema: string | undefined;
  /** In milliseconds. */
  readonly connectTimeout: number | undefined;
}

/** A store that the command can also set up. */
export interface MigratableStore<Tx = unknown> extends Store<Tx> {
  /** Creates or upgrades the schema. Any number of processes may call it at once. */
  migrate(): Promise<void>;
  /** What `migrate` runs: one statement, which is safe to run again. */
  migrationSql(): string;
}

/** The exports of a module through which the command opens a store. */
export interface StoreModule {
  /** Why the URL will not do, as the end of a sentence about it. It must quote nothing of the URL. */
  problemWith(url: string): string | undefined;
  /** It does no I/O. Nothing closes the store, since a command exits outright. */
  openStore(address: StoreAddress): MigratableStore;
}

/** Where the command finds the store for a URL. */
export interface StorePackage {
  /** In lower case, with no colon. */
  readonly schemes: readonly string[];
  /** What to import, which is a {@link StoreModule}. */
  readonly module: string;
}

/** The one line that a store adds outside its own package. With no URL, the command takes the first. */
export const STORE_PACKAGES: readonly StorePackage[] = [
  { schemes: ["postgres", "postgresql"], module: "@ackord/postgres/command" },
];
