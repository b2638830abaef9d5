import type { RawMessage } from "./messages.js";

/** How much a receiver may take. Core opens a new receiver to change it, unless the endpoint is ordered. */
export interface Flow {
  /** How many handlers core runs at once. */
  readonly concurrency: number;
  /**
   * The most deliveries that may be unsettled. When the user set none, the adapter chooses at least
   * `concurrency`, by what holding a message costs on its broker.
   */
  readonly prefetch: number | undefined;
}

/** A link that brings deliveries. Core calls `stop`, settles every delivery, then calls `close`. */
export interface Receiver {
  /** Set if the endpoint is ordered, and only then. */
  readonly ordered?: OrderedReceiver | undefined;

  /**
   * Ends intake. Deliveries that were on their way must reach the listener before this resolves, or be given
   * back by `close`. Also called after a loss.
   */
  stop(): Promise<void>;

  /** Makes sure that the broker has every settlement, as far as it can, and frees the link. */
  close(): Promise<void>;
}

/**
 * What the receiver of an ordered endpoint does. Core runs a key's deliveries one at a time, in the order in which
 * they reach the listener, and retries in place. The receiver must see to the rest:
 *
 * - A key's messages come in the order in which they were stored, to one receiver at a time, among all processes.
 * - No other receiver gets a key while this one has a delivery of it that is unsettled. That holds after `stop`.
 * - Core releases only when the receiver is stopping, or the lease is lost. It then starts nothing more of that key,
 *   and releases the rest in any order. They must come again in their first order, so a release may wait for `close`.
 * - When one of a key's deliveries loses its lease, or its settlement fails, all the later ones lose theirs.
 * - A delivery may stay unsettled for days, and come any number of times. The broker must not give up on it.
 * - An existing queue that cannot keep order is a permanent error, which says how to move to one that can.
 */
export interface OrderedReceiver {
  /** The most deliveries that it holds. Health names a key that takes them all. */
  readonly prefetch: number;

  /** Why that is not what the endpoint asks for, with the remedy. Only for a broker where order can depend on it. */
  readonly prefetchProblem?: string | undefined;

  /** Core now runs this many handlers. It must not let any key change hands. */
  setConcurrency(concurrency: number): void;

  /** Whether this delivery's key is waiting, as for a delayed retry. The receiver may take others meanwhile. */
  setWaiting(delivery: Delivery<unknown>, isWaiting: boolean): void;

  /**
   * Only for a broker that takes a key back, and then offers the other keys first. The keys of these deliveries wait
   * for a rate limit. If the receiver is full, it gives them back with {@link KeySharing.recall}, at no cost to their
   * delivery counts. It must not throw.
   */
  makeRoom?(waiting: readonly Delivery<unknown>[]): void;

  /**
   * For a broker that also counts the deliveries that never ran. Core calls it before it runs one that is near
   * `maxDeliveries`, perhaps with several names. It leaves a mark that outlives the process, and says whether one of
   * that name was there already, which means that a run did not end. A final settlement takes away every mark that was
   * named for the delivery, and a release does as `endRun`. It must settle in bounded time.
   */
  markRun(delivery: Delivery<unknown>, name: string): Promise<boolean>;

  /** The run has ended. Takes away the marks that this delivery has left, and no earlier one's, in bounded time. */
  endRun(delivery: Delivery<unknown>): Promise<void>;
}

/** How a receiver reports. No call throws, or runs user code before it returns. */
export interface ReceiverListener<Message = RawMessage> {
  /** May be called before the receiver has finished opening. */
  deliver(delivery: Delivery<Message>): void;

  /** This delivery's lock ran out or could not be renewed. Core still settles it. */
  leaseLost(delivery: Delivery<Message>, reason: Error): void;

  /** The link is gone, with the lease of everything unsettled on it. Core opens another. */
  lost(error: Error): void;

  /** Missing where no endpoint listens, as for replies. */
  readonly keys?: KeySharing;
}

/** What core does for a receiver that shares an ordered endpoint's keys among processes by itself. */
export interface KeySharing {
  /** The key by which core would order a delivery. It runs user code, so never call it from a client's frame handling. */
  keyOf(delivery: Delivery<unknown>): string | undefined;

  /**
   * Releases the chosen deliveries that have not started, those that wait for a retry included, and lets the others
   * finish. It resolves once all are settled. Choose whole keys, and deliver no more of them. It runs user code too.
   */
  recall(isChosen: (delivery: Delivery<unknown>) => boolean): Promise<void>;
}

/** One arrival of a message. */
export interface Delivery<Message = RawMessage> {
  /** What arrived. */
  readonly message: Message;
  /**
   * The broker's own identity for the stored message: the same on every redelivery, and never shared with
   * another message. `undefined` if the broker has none.
   */
  readonly identity: string | undefined;
  /** Whether the broker says that it has delivered this message before. */
  readonly redelivered: boolean;
  /** From 1, as counted by the broker for this stored message. A count that a producer wrote is ignored. */
  readonly deliveryCount: number;
  /**
   * What the broker does with the message:
   * - `"dead-letters"`: keeps it until it is settled, and keeps a dead letter where it can be read again.
   * - `"holds"`: keeps it until it is settled, but might discard a dead letter, so core asks for none.
   * - `"deleted"`: nothing, since receiving removed it. Core does not track it, and runs it even in a drain.
   */
  readonly custody: "dead-letters" | "holds" | "deleted";

  /**
   * Settles on the link that brought the delivery, and never on another. Core makes one call, even after
   * the lease is lost. Throw or reject if the settlement is known to have failed. A promise must settle in
   * bounded time; return none if the broker gives no answer.
   */
  settle(settlement: Settlement): void | Promise<void>;
}

/** A settlement that removes the message from its queue. */
export type FinalSettlement =
  | { readonly kind: "complete" }
  | { readonly kind: "dead-letter"; readonly reason: string; readonly description: string };

/**
 * What to tell the broker about a delivery. A release gives it back for another delivery. If no handler has seen it,
 * it is `unstarted`, and a broker that can leave it out of the delivery count should.
 */
export type Settlement = FinalSettlement | { readonly kind: "release"; readonly unstarted?: boolean };
