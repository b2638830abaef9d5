import type { BrokerProfile } from "@ackord/core/adapter";
import { parseOptions, positiveDuration } from "@ackord/core/internal";
import { z } from "zod";
import { maxMessageSize } from "./limits.js";
import { checkMessage } from "./send/check-message.js";

/** The default prefetch for each handler slot: enough that quick handlers do not wait for the round trip of an ack. */
export const PREFETCH_FACTOR = 8;

const like = z.strictObject({
  maxMessageSize,
  /** A delivery that is held this long closes its channel. The queues that Ackord creates have no such limit. */
  consumerTimeout: positiveDuration.optional(),
});

/** How the test bus behaves when it is like RabbitMQ. */
export function profile(given: object): BrokerProfile {
  const settings = parseOptions("like", like, given);
  return {
    check: (message) => checkMessage(message, settings.maxMessageSize),
    prefetchFactor: PREFETCH_FACTOR,
    lease: settings.consumerTimeout ?? Infinity,
    expiry: "channel",
    answersAcks: false,
  };
}
