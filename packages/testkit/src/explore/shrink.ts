import type { FaultStep } from "./fault-step.js";
import type { Outcome } from "./run-scenario.js";

type Run = (plan: readonly FaultStep[]) => Promise<Outcome>;

const MAX_STAND_INS = 3;

/** Leaves out one fault after another, until the scenario passes without any one of those that remain. */
export async function shrink(failed: Outcome, run: Run): Promise<Outcome> {
  for (const index of failed.struck.keys()) {
    const smaller = await findFailure(await run([]), failed.struck.toSpliced(index, 1), run);
    if (smaller) return shrink(smaller, run);
  }
  return failed;
}

/** Leaving a fault out renumbers the messages and visits after it, so each step is also tried at places like its own. */
async function findFailure(
  sofar: Outcome,
  steps: readonly FaultStep[],
  run: Run,
): Promise<Outcome | undefined> {
  if (sofar.failure) return sofar;
  const [next, ...rest] = steps;
  if (!next) return undefined;
  const standIns = sofar.later
    .filter(({ fault, at }) => fault === next.fault && withoutNumbers(at) === withoutNumbers(next.at))
    .toSorted((one, other) => distance(one, next) - distance(other, next));
  for (const step of standIns.slice(0, MAX_STAND_INS)) {
    const failed = await findFailure(await run([...sofar.struck, step]), rest, run);
    if (failed) return failed;
  }
  return undefined;
}

function withoutNumbers(at: string): string {
  return at.replace(/#\d+/g, "");
}

function distance(one: FaultStep, other: FaultStep): number {
  return (one.at === other.at ? 0 : 1.5) + Math.abs((one.visit ?? 1) - (other.visit ?? 1));
}
