import { randomBytes } from "node:crypto";
import type { ConformanceHarness } from "./harness.js";
import { Stage } from "./stage.js";

/** One situation, and what must hold in it. */
export interface Scenario {
  /** The situation. Harnesses skip by this, so it must not change. */
  readonly name: string;
  /** The right behaviour. */
  readonly expects: string;
  run(stage: Stage): Promise<void>;
}

/** Rejects if the transport fails the scenario, and with a `MissingControlError` if it cannot be put to it. */
export async function runScenario(
  scenario: Scenario,
  harness: Pick<ConformanceHarness, "open">,
  patience: number,
): Promise<void> {
  const tag = randomBytes(6).toString("hex");
  const stage = new Stage(await harness.open(tag), tag, patience);
  try {
    await scenario.run(stage);
  } finally {
    await stage.close();
  }
}
