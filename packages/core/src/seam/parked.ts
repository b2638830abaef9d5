import type { RawMessage } from "./messages.js";

/**
 * One pass over an endpoint's parked messages. A pass must not lose, expire or dead-letter any message that
 * it leaves, however often it is repeated, and even if the process is killed.
 */
export interface ParkedReader {
  /**
   * Gives the next batch, of a size that is safe to hold in memory, or an empty one at the end. Each message
   * comes once. Those parked after the pass began are left out, so that a replay ends. Core has finished with
   * one batch when it asks for the next: what it has not removed by then stays parked.
   */
  next(): Promise<readonly ParkedMessage[]>;

  /** Resolves once the removals have taken effect, and what was left is visible to other readers again. */
  close(): Promise<void>;
}

/** A message in an error queue. */
export interface ParkedMessage {
  /** As it lies in the queue, with the headers that record its failure. */
  readonly message: RawMessage;
  /** Short, unique, and the same in every pass. Without one, core derives it from the message. */
  readonly ref: string | undefined;
  /** Set when the broker dead-lettered the message, in place of core parking a copy. */
  readonly deadLetter: DeadLetter | undefined;
  /** Takes the message out of the error queue. Core calls it for many messages of a batch at once. */
  remove(): void | Promise<void>;
}

/** The broker's account of why it gave up on a message. */
export interface DeadLetter {
  /** A short name, which becomes the `name` of the listed error. */
  readonly reason: string;
  /** Becomes the `message` of the listed error. */
  readonly description: string;
  /** How often it was delivered, or 0 if the broker does not say. */
  readonly deliveries: number;
  /** When it gave up, if it says. */
  readonly at: Date | undefined;
}
