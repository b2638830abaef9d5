import type { Delivery, OutboxMessage } from "@ackord/core/adapter";
import type { Database } from "./database.js";

/** What a store shares with a transport on its database. */
export interface StorePlace {
  readonly database: Database<unknown>;
  /** Unquoted. */
  readonly schema: string;
  /** One for each bus whose transport is on this store. */
  readonly partners: Set<Partner>;
}

/** A transport that takes part in the store's transactions. */
export interface Partner {
  /**
   * Gives the last statement of a transaction, if the messages are for its queues and the deliveries came from it.
   * `now` is an SQL expression.
   */
  finishing(
    messages: readonly OutboxMessage[],
    deliveries: readonly Delivery[],
    now: string,
  ): Finishing | undefined;
  /** A transaction has written to the outbox, and so perhaps to queues. It has committed, or it may soon. */
  wrote(hasCommitted: boolean): void;
}

/** Takes the place of the store's own last statement. */
export interface Finishing {
  /** Gives the statement, and the values of its parameters. */
  alone(): [text: string, ...values: string[]];
  /** Gives it with no parameters, to be sent with the COMMIT, unless it is large or may wait for a lock. */
  inline(): string | undefined;
  /** Is given the statement's result after the commit. Says whether any message waits in the outbox. */
  committed(result: unknown): boolean;
}

const places = new WeakMap<object, StorePlace>();

export function share<Shared extends object>(store: Shared, place: StorePlace): Shared {
  places.set(store, place);
  return store;
}

export function placeOf(store: unknown): StorePlace | undefined {
  return places.get(store as object);
}

export function finishingBy(
  partners: Iterable<Partner>,
  ...call: Parameters<Partner["finishing"]>
): Finishing | undefined {
  for (const partner of partners) {
    const finishing = partner.finishing(...call);
    if (finishing) return finishing;
  }
  return undefined;
}
