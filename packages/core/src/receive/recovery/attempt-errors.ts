import { AckordError } from "../../base/errors.js";
import { MAX_DELAY } from "../../send/send-options.js";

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

/** What a {@link DeferralError} says beside its delay. */
export interface DeferralOptions extends ErrorOptions {
  readonly isFromHandler?: boolean;
  /** For the copy that comes back. */
  readonly headers?: Readonly<Record<string, string>>;
}

/** "Not now". The message comes again after `delay`, as often as it takes, and spends no attempt. */
export class DeferralError extends AckordError {
  override readonly name: string = "DeferralError";
  /** In whole milliseconds. */
  readonly delay: number;
  readonly isFromHandler: boolean;
  readonly headers: DeferralOptions["headers"];

  constructor(delay: number, options: DeferralOptions) {
    const whole = Math.min(Math.ceil(delay), MAX_DELAY);
    super("deferred", `The message was deferred for ${whole} ms`, options);
    this.delay = whole;
    this.isFromHandler = options.isFromHandler ?? false;
    this.headers = options.headers;
  }
}

/** The handler ignored its timeout for the whole grace period. It may still be running. */
export class StuckHandlerError extends AckordError {
  override readonly name: string = "StuckHandlerError";

  constructor(timeout: number, grace: number) {
    super("stuck-handler", `The handler had not settled ${grace} ms after its timeout of ${timeout} ms`);
  }
}
