import type { Settlement } from "../broker/stored-message.js";
import { entriesOf, fieldsOf, flagOf, numberOf, type Value } from "../wire/codec.js";
import { Outcome } from "../wire/outcome.js";

/** What Service Bus takes a delivery state to mean. Nothing, if the state is not an outcome. */
export function settlementOf(state: Value | undefined): Settlement | undefined {
  switch (numberOf(state?.descriptor)) {
    case Outcome.accepted:
      return { action: "complete" };
    case Outcome.released:
      return { action: "release" };
    case Outcome.modified: {
      const [, undeliverableHere, properties] = fieldsOf(state);
      return { action: flagOf(undeliverableHere) ? "defer" : "abandon", properties: entriesOf(properties) };
    }
    case Outcome.rejected: {
      const [, , info] = fieldsOf(fieldsOf(state)[0]);
      const properties = entriesOf(info);
      // The SDK sends both of these even when it has no value for them.
      for (const key of ["DeadLetterReason", "DeadLetterErrorDescription"]) {
        if (properties.get(key)?.value === null) properties.delete(key);
      }
      return { action: "dead-letter", properties };
    }
    default:
      return undefined;
  }
}
