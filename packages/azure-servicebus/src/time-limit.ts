import { TransportError } from "@ackord/core";
import type { Clock } from "@ackord/core";
import type { TimeLimit } from "@ackord/core/internal";

/** The broker left a request unanswered. */
export class NoAnswerError extends TransportError {
  constructor(timeout: number) {
    super(`Service Bus gave no answer in ${Math.round(timeout)} ms`);
  }
}

/** Every call to the SDK needs one, since some of its promises never settle once the connection has gone. */
export function timeLimit(clock: Clock, timeout: number): TimeLimit {
  return { clock, timeout, timedOut: (waited) => new NoAnswerError(waited) };
}
