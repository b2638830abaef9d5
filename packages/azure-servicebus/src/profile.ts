import type { BrokerProfile } from "@ackord/core/adapter";
import { parseOptions } from "@ackord/core/internal";
import { z } from "zod";
import { toSettings } from "./options.js";
import { checkLimits } from "./send/limits.js";

/** A valid connection string that leads nowhere. */
export const STAND_IN = "Endpoint=sb://broker.invalid/;SharedAccessKeyName=none;SharedAccessKey=none";

/** The transport's options that the test bus heeds. `toSettings` checks their values, and has their defaults. */
const like = z
  .strictObject({ maxMessageSize: z.unknown(), lockDuration: z.unknown(), maxLockRenewal: z.unknown() })
  .partial();

/** How the test bus behaves when it is like Service Bus. */
export function profile(given: object): BrokerProfile {
  const options: object = parseOptions("like", like, given);
  const { maxMessageSize, lockDuration, maxLockRenewal } = toSettings({
    ...options,
    connectionString: STAND_IN,
  });
  return {
    // A copy's `original` came from the test bus, so it has none of the SDK's properties to keep.
    check: (message) => checkLimits({ ...message, original: undefined }, maxMessageSize),
    prefetchFactor: 1,
    lease: maxLockRenewal + lockDuration,
    expiry: "lock",
    answersAcks: true,
  };
}
