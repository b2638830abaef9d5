import { shareAcrossCopies, TransportError } from "../base/errors.js";

/** The transport lacks the right or the setting to ask the broker. This says nothing about what the broker has. */
export class NoAccessError extends TransportError {
  static {
    shareAcrossCopies(this, "NoAccessError");
  }

  constructor(message: string, options?: ErrorOptions) {
    super(message, { ...options, permanent: true });
  }
}
