import type { Delivery } from "@ackord/core/adapter";
import type { Database } from "./database.js";

/** What a store shares with a transport on its database. */
export interface StorePlace {
  readonly database: Database<unknown>;
  /** Unquoted. */
  readonly schema: string;
  /** Each is called after the store has committed a transaction, which may have put messages in queues. */
  readonly onCommit: Set<() => void>;
}

/** A delivery that is a row. */
export interface RowDelivery {
  /** A statement that completes it, if it is in this database. */
  completionIn(database: object): string | undefined;
}

const places = new WeakMap<object, StorePlace>();

export function share<Shared extends object>(store: Shared, place: StorePlace): Shared {
  places.set(store, place);
  return store;
}

export function placeOf(store: unknown): StorePlace | undefined {
  return places.get(store as object);
}

/** The statements that complete those of the deliveries that are rows of this database. */
export function completionsIn(database: object, deliveries: readonly Delivery[]): string[] {
  return deliveries.flatMap((delivery) => (delivery as Partial<RowDelivery>).completionIn?.(database) ?? []);
}
