import type { Store } from "./store.js";

/**
 * Keeps the bodies that a broker cannot take. Each call tries once. A rejection counts as an outage, unless it is a
 * `PermanentError`. Ackord never deletes a body, since it cannot know when the last subscriber is done with it.
 */
export interface BodyStore {
  /** Resolves once the bytes are durable, and any process can `get` them. `key` is a UUID, and is only ever put with the same bytes. */
  put(key: string, bytes: Buffer, call: BodyStoreCall): unknown;
  /** Gives the bytes, or `undefined` if there are none. It need read no more than `size + 1` of them. */
  get(
    key: string,
    call: BodyStoreCall & { readonly size: number },
  ): Uint8Array | null | undefined | PromiseLike<Uint8Array | null | undefined>;
  /**
   * Whether `get` finds the `attachment` of a message that this store has committed. A transaction of that store then
   * writes its bodies itself, since `put` would wait for a connection that such transactions hold.
   */
  isPartOf?(store: Store): boolean;
}

/** What comes with each call to a {@link BodyStore}. */
export interface BodyStoreCall {
  /** Aborts when the bus has stopped waiting. */
  readonly signal: AbortSignal;
  /** The bus's option. With `"existing"`, the store must create no container or table. */
  readonly topology: "create" | "existing";
}
