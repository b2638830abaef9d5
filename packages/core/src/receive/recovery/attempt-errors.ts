import { AckordError } from "../../base/errors.js";

/** No retry could help this message, so it is parked at once. `name` tells the operator why. */
export class UnreadableMessageError extends AckordError {
  override readonly name: string;

  constructor(name: string, message: string, cause?: unknown) {
    super("unreadable-message", message, cause === undefined ? {} : { cause });
    this.name = name;
  }
}

/** The endpoint has no handler for the message. Its `onUnknown` says what follows. */
export class UnknownTypeError extends UnreadableMessageError {
  constructor(message: string) {
    super("UnknownTypeError", message);
  }
}

/** The message cannot be handled here and now, but may be later, or by a newer process. */
export class EarlyMessageError extends UnreadableMessageError {}

/** What the message was for is over, so it is discarded. */
export class LateMessageError extends UnreadableMessageError {}

/** The handler ignored its timeout for the whole grace period. It may still be running. */
export class StuckHandlerError extends AckordError {
  override readonly name: string = "StuckHandlerError";

  constructor(timeout: number, grace: number) {
    super("stuck-handler", `The handler had not settled ${grace} ms after its timeout of ${timeout} ms`);
  }
}
