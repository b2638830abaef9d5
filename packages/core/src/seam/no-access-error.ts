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

/** The broker tells this only at its management address, and the transport was given none. */
export class NoManagementAddressError extends NoAccessError {
  static {
    shareAcrossCopies(this, "NoManagementAddressError");
  }

  /** Why the address is needed. A tool that takes it in another way than the option adds its own remedy to this. */
  readonly need: string;

  constructor(need: string, option: string) {
    super(`${need}, so give the option ${option}`);
    this.need = need;
  }
}
