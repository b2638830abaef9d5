import type { FailedFilter } from "./failed-filter.js";
import type { FailedMessage } from "./failed-message.js";
import type { FailureGroup } from "./failure-groups.js";
import type { RemovalOptions, ReplayOptions } from "./removal-options.js";

/**
 * An endpoint's parked messages. Each call resolves only once the messages that it left are visible again. Under a later
 * name of a renamed endpoint that the bus does not define, a call that finds nothing rejects with the code `"later-name"`.
 */
export interface FailedMessages {
  /** Iterates in bounded memory, and harms nothing. End the loop before another call on the same endpoint. */
  browse(filter?: FailedFilter): AsyncIterable<FailedMessage>;

  /** Collects what `browse` gives. */
  list(filter?: FailedFilter): Promise<FailedMessage[]>;

  /**
   * Fetches and decrypts a message that has a `wrapping`, and its error's text, with the bus's `keys` and `bodyStore`.
   * Rejects if it cannot. Any other message it gives as it is.
   */
  open(message: FailedMessage): Promise<FailedMessage>;

  /** Groups what `browse` gives by type and cause, the largest group first. */
  summary(filter?: FailedFilter): Promise<FailureGroup[]>;

  /**
   * Sends messages back to their endpoint with a fresh attempt budget, and gives their count. Each copy is
   * confirmed before its original is removed. With no filter, it replays all. If a copy cannot be sent, its
   * message stays parked, and the call rejects with the code `"replay-incomplete"`.
   *
   * If this or `discard` ends early, `onRemoved` has been told of all that went.
   */
  replay(filter?: FailedFilter, options?: ReplayOptions): Promise<number>;

  /** Deletes messages for good, and gives their count. To delete all, pass `{ all: true }`. */
  discard(filter: FailedFilter, options?: RemovalOptions): Promise<number>;
}
