import type { OutgoingMessage } from "./messages.js";

/** A broker's limits and leases, which the test bus takes on when it is `like` that broker. */
export interface BrokerProfile {
  /** What the driver's `check` would say. A copy's `original` is the test bus's, so its `native` is not the client's. */
  check(message: OutgoingMessage): string | undefined;
  /** The default prefetch for each unit of concurrency. */
  readonly prefetchFactor: number;
  /** Milliseconds for which a delivery may be held, with renewals. `Infinity` for no limit. */
  readonly lease: number;
  /** What is lost when a lease ends: that delivery, or all that came on its link. */
  readonly expiry: "lock" | "channel";
  /** Whether the consumer learns that an ack was lost. */
  readonly answersAcks: boolean;
}
