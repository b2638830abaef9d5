import { StoreError } from "../base/errors.js";

/** The database answers, but has no room for a write. That is an outage, though a small write may still succeed. */
export class StoreFullError extends StoreError {
  /** Core goes by this, since a store may have loaded another copy of the class. */
  readonly isFull = true;

  constructor(cause: Error) {
    super("unavailable", `The database cannot store more: ${cause.message}`, { cause });
  }
}
