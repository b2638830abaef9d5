import type { Backlog } from "./backlog.js";
import type { Counts } from "./counts.js";
import type { Inventory } from "./inventory.js";
import type { Receiver, ReceiverListener } from "./receiver.js";
import type { Whereabouts } from "./whereabouts.js";

/** The abilities that a driver may lack. */
export interface DriverFeatures {
  /** The driver serves endpoints that are `ordered`, with receivers that do as `OrderedReceiver` says. */
  readonly ordering?: boolean;

  /** The driver carries requests and replies, in the native properties that other clients use. */
  readonly replies?: Replies;

  /** The driver counts an endpoint's messages and consumers, for `bus.status`. */
  readonly counts?: Counts;

  /** The driver compares its broker with a topology, for `diffTopology`. */
  readonly inventory?: Inventory;

  /** The driver counts delayed and unsettled messages, and gives up delayed ones early, for a move to another broker. */
  readonly backlog?: Backlog;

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
