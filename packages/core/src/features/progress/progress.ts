import type { EndpointHealth } from "../../base/health.js";
import type { Progress } from "../../seam/counts.js";

/** A handler may take minutes on purpose, so this is worth a look and is no fault. */
const SLOW_AFTER = 60_000;

const WORST_FIRST: readonly Progress[] = ["stuck", "slow", "moving"];

/** What a process knows of one queue that it reads. */
export interface Vitals {
  readonly health: EndpointHealth;
  /** Whether an attempt has run for so long that it is critical. Health allows that while a slot is free. */
  readonly hasStuckAttempt: boolean;
  /** For how many milliseconds its oldest unsettled delivery has been the oldest. */
  readonly heldFor: number;
}

/** Gives nothing for a process that neither receives nor has trouble, since it must not speak for those that receive. */
export function progressOf({
  health: { ok, state },
  hasStuckAttempt,
  heldFor,
}: Vitals): Progress | undefined {
  if (hasStuckAttempt || (!ok && ["stuck", "paused", "down"].includes(state))) return "stuck";
  if (heldFor >= SLOW_AFTER) return "slow";
  return ["waiting", "connecting", "receiving"].includes(state) ? "moving" : undefined;
}

export function worstOf(all: readonly (Progress | undefined)[]): Progress | undefined {
  return WORST_FIRST.find((progress) => all.includes(progress));
}
