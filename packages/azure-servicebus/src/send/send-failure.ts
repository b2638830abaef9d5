import { TransportError } from "@ackord/core";
import type { SendFailure } from "@ackord/core/adapter";
import { explain, faultOf, isTooLarge, safeCause } from "../faults.js";

/** Says what `error` means for a message to `entity`, by whether it had been handed to the SDK. */
export function toSendFailure(error: unknown, entity: string, stage: "waiting" | "written"): SendFailure {
  const reason = explain(error, entity);
  const cause = safeCause(error);
  const refusal = stage === "written" ? "rejected" : "not-sent";
  switch (faultOf(error)) {
    case "missing":
      return { outcome: "unroutable", retry: "never", reason, cause };
    case "throttled":
      return { outcome: "rejected", retry: "resend", reason, cause };
    case "unavailable":
      return { outcome: "rejected", retry: "later", reason, cause };
    case "unauthorized":
      return { outcome: "rejected", retry: "never", reason, cause };
    case "refused":
      return { outcome: refusal, retry: "never", tooLarge: isTooLarge(error), reason, cause };
    case "no-credit":
      return { outcome: "not-sent", retry: "resend", reason, cause };
    default: {
      const retry = error instanceof TransportError && error.permanent ? "never" : "resend";
      return { outcome: stage === "written" ? "unknown" : "not-sent", retry, reason, cause };
    }
  }
}
