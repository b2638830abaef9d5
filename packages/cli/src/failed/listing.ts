import type { FailedMessage } from "@ackord/core";

/** One way to print messages as they come, in bounded memory. Both methods give text that is safe to print. */
export interface Listing {
  add(message: FailedMessage): string;
  /** Not called after a failure, so that output which was cut short cannot pass for the whole. */
  end(): string;
}
