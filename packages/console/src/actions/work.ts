import type { Job } from "../api.js";

/** An action that is ready to start. */
export interface Work extends Pick<Job, "subject"> {
  /** `report` takes the names to log, and how many more are done. */
  run(signal: AbortSignal, report: (refs: readonly string[], count: number) => void): Promise<Outcome>;
}

/** What a job's count does not tell. */
export type Outcome = Pick<Job, "failedAgain" | "warning">;

const NAMED = 5;

/** The first few of `total` names. */
export function someOf(names: readonly string[], total: number): string {
  const shown = names.slice(0, NAMED);
  if (shown.length === 0) return `${total} selected`;
  return shown.join(", ") + (total > shown.length ? ` and ${total - shown.length} more` : "");
}
