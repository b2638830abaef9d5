import { AckordError } from "@ackord/core";
import { toError } from "@ackord/core/internal";
import { type FaultStep, toSource, toWords } from "./fault-step.js";

/** A scenario failed. `cause` is what `run` or `check` threw. */
export class FaultExplorationError extends AckordError {
  /** `"FaultExplorationError"`. Its `code` is `"scenario-failed"`. */
  override readonly name: string = "FaultExplorationError";
  /** The faults that break it, in order, with none to spare. Pass them as `replay`. */
  readonly faults: readonly FaultStep[];
  /** The timeline of the run that failed. It is in the message too. */
  declare readonly timeline: string;

  constructor(faults: readonly FaultStep[], timeline: string, cause: unknown) {
    super("scenario-failed", report(faults, timeline, toError(cause).message), { cause });
    this.faults = faults;
    // Test runners print enumerable fields.
    Object.defineProperty(this, "timeline", { value: timeline });
  }
}

function report(faults: readonly FaultStep[], timeline: string, reason: string): string {
  const count = ["no fault at all", "1 fault"][faults.length] ?? `${faults.length} faults`;
  return [
    `The scenario fails with ${count}: ${reason}`,
    faults.map((step, index) => `  ${index + 1}. ${toWords(step)}`).join("\n"),
    timeline.replace(/^/gm, "  "),
    `To run only this case, add to the options of exploreFaults:\n  replay: [${faults.map(toSource).join(", ")}]`,
  ]
    .filter((part) => part.trim() !== "")
    .join("\n\n");
}
