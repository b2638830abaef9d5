import type { RawMessage } from "./messages.js";
import type { EndpointTopology } from "./topology.js";

/** Reaches the messages that no receiver can get now, for whoever wants to empty the broker. */
export interface Backlog {
  /** It must hide no message. */
  count(endpoints: readonly EndpointTopology[], signal: AbortSignal): Promise<BacklogCounts>;

  /**
   * Offers `take` the delayed messages that may be for these endpoints, a bounded number at a time, and removes each for
   * which it gives true. The others must still arrive when they are due. It may pass over one that is due within two
   * minutes. It rejects if `take` does, and bounds each of its own waits.
   */
  takeDelayed(
    endpoints: readonly EndpointTopology[],
    take: (delayed: DelayedMessage) => Promise<boolean>,
    signal: AbortSignal,
  ): Promise<void>;
}

/** What `QueueCounts` leaves out. A count that the broker does not tell is missing. */
export interface BacklogCounts {
  /** For each endpoint in turn: its messages that are not due, and the unsettled ones that `waiting` does not count. */
  readonly endpoints: readonly { readonly delayed: number | undefined; readonly held: number | undefined }[];
  /** Delayed messages that are counted for no endpoint, since they wait in a place that several share. */
  readonly shared: number;
  /** Where the broker keeps delayed sends that found no queue when they came due, and how many are there. */
  readonly undeliverable?: { readonly queue: string; readonly count: number };
}

/** A message that is not due. */
export interface DelayedMessage {
  /** As it will arrive. */
  readonly message: RawMessage;
  /** As a delivery's. */
  readonly identity: string | undefined;
  /** Missing for a publish that has not been routed yet. */
  readonly endpoint: string | undefined;
  /** Whole milliseconds until it is due, rounded up, or 0. */
  readonly delay: number;
}
