import { HEADER } from "../../message/wire-headers.js";
import { DeferralError } from "../../receive/recovery/attempt-errors.js";

/** Whether a rate limit has put a message off until a booked time, for which it may leave its place in the prefetch. */
export function hasTurn(error: Error): boolean {
  return error instanceof DeferralError && error.headers?.[HEADER.turns] !== undefined;
}
