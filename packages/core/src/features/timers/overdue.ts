import type { BrokerTimers } from "../../seam/timers.js";

/** A timer or schedule is overdue once it is this late, which a restart or a short burst does not make it. */
export const OVERDUE_AFTER = 30_000;
/** A count reads each timer that it counts. */
export const MOST_COUNTED = 10_000;

/** The timers that should have fired. */
export interface TimerStatus {
  /** Those that were due more than 30 seconds ago. It counts up to 10,000 for each broker. */
  readonly overdue: number;
  /** Milliseconds since the oldest of those was due. 0 if there is none. */
  readonly lateness: number;
}

export function statusOf(brokers: readonly BrokerTimers[]): TimerStatus {
  const late = brokers.filter(({ overdue }) => overdue > 0);
  return {
    overdue: late.reduce((sum, { overdue }) => sum + overdue, 0),
    lateness: Math.max(0, ...late.map(({ first }) => first?.lateness ?? 0)),
  };
}
