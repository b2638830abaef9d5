import { z } from "zod";
import { type Duration, duration, positiveDuration } from "../../../base/options.js";

/** How a bus sends what is in its stores' outboxes. */
export interface RelayOptions {
  /**
   * How often to look for messages that another process has left behind. This process's own leave at once.
   * Default `"500ms"`.
   */
  readonly pollInterval?: Duration;
  /**
   * The waits after each time that the broker refuses a message. After the last it is set aside. An outage is no
   * refusal. Default `[0, "1s", "2s", "5s", "10s", "30s", "1m", "3m"]`.
   */
  readonly retry?: readonly Duration[];
}

/** Validated {@link RelayOptions}. */
export interface RelaySettings {
  readonly pollInterval: number;
  readonly retry: readonly number[];
}

export const relayOptions: z.ZodType<RelaySettings> = z.strictObject({
  pollInterval: positiveDuration.default(500),
  retry: z.array(duration).prefault([0, "1s", "2s", "5s", "10s", "30s", "1m", "3m"]),
});
