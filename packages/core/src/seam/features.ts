import type { Counts } from "./counts.js";
import type { Receiver, ReceiverListener } from "./receiver.js";
import type { Whereabouts } from "./whereabouts.js";

/** The abilities that a driver may lack. */
export interface DriverFeatures {
  /**
   * The driver serves endpoints that are `ordered`. Core runs a key's deliveries one at a time, in the order in which
   * they reach the listener, and retries in place. The driver must see to the rest:
   *
   * - A key's messages come in the order in which they were stored, to one receiver at a time, among all processes.
   * - No other receiver gets a key while this one has a delivery of it that is unsettled. That holds after `stop`.
   * - Core releases only when the receiver is stopping, or the lease is lost. It then starts nothing more of that key,
   *   and releases the rest in any order. They must come again in their first order, so a release may wait for `close`.
   * - When one of a key's deliveries loses its lease, or its settlement fails, all the later ones lose theirs.
   * - A delivery may stay unsettled for days, and come any number of times. The broker must not give up on it.
   * - An existing queue that cannot keep order is a permanent error, which says how to move to one that can.
   */
  readonly ordering?: boolean;

  /** The driver carries requests and replies, in the native properties that other clients use. */
  readonly replies?: Replies;

  /** The driver counts an endpoint's messages and consumers, for `bus.status`. */
  readonly counts?: Counts;

  /** The driver tells its broker from others. Without this, an outbox takes all brokers of its `system` for one. */
  readonly whereabouts?: Whereabouts;
}

/** Where the replies to one bus's requests arrive. */
export interface Replies {
  /** The `replyTo` of its requests. It belongs to this driver alone, and changes only if `open` cannot reach the old one. */
  readonly address: string;

  /**
   * Creates what is missing, and starts receiving. Core calls it before the first request, and after each loss. A reply
   * that is sent between two receivers must reach the second. What a process leaves behind must go by itself.
   * Core completes each delivery as it comes.
   */
  open(listener: ReceiverListener, signal: AbortSignal): Promise<Receiver>;
}
