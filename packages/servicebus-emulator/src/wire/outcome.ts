import type { BrokerError } from "../broker-error.js";
import { composite, errorValue, type Value } from "./codec.js";

/** The descriptors of the states in which a delivery can end. */
export const Outcome = { accepted: 0x24, rejected: 0x25, released: 0x26, modified: 0x27 } as const;

export const ACCEPTED: Value = composite(Outcome.accepted, []);

export function rejected(error: BrokerError): Value {
  return composite(Outcome.rejected, [errorValue(error)]);
}
