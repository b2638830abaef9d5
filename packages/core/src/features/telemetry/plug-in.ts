import type { Extension } from "../../receive/extension.js";
import type { SendExtension } from "../../send/publisher.js";
import type { Telemetry } from "./telemetry.js";

/** Puts each send in a span, and counts the calls that never became one. */
export function tracedSends(telemetry: Telemetry): SendExtension {
  return {
    stage({ message, handling }) {
      if (handling) telemetry.hold(message, handling.message);
    },
    aroundSubmit: (message, submit) => telemetry.send(message, submit),
    refused: () => telemetry.refused(),
  };
}

/** Puts each attempt in a span. */
export function tracedAttempts(telemetry: Telemetry): Extension {
  return { aroundAttempt: (attempt, next) => telemetry.process(attempt, next) };
}
