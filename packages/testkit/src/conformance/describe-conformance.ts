import { callback, parseOptions, positiveDuration } from "@ackord/core/internal";
import { describe, test } from "vitest";
import { z } from "zod";
import type { BrokerControls, ConformanceHarness } from "./harness.js";
import { runScenario } from "./scenario.js";
import { SCENARIOS } from "./scenarios.js";
import { MissingControlError } from "./stage.js";

const CONTROLS: readonly (keyof BrokerControls)[] = [
  "network",
  "shortLocks",
  "shortTimeouts",
  "expireLocks",
  "breakReceiver",
  "createFullQueue",
  "put",
  "take",
  "moveBack",
];

/** A wait that runs out says what it was for, so it should end a scenario before vitest's timeout does. */
const WAITS_PER_SCENARIO = 5;

const harnessOptions = z.strictObject({
  open: callback(),
  unsupported: z
    .partialRecord(z.enum([...CONTROLS, ...SCENARIOS.map(({ name }) => name)]), z.string().min(1))
    .default({}),
  patience: positiveDuration.prefault("30s"),
});

/** Registers the conformance suite with vitest, as one test for each scenario. Call it in a test file. */
export function describeConformance(name: string, harness: ConformanceHarness): void {
  const { unsupported, patience } = parseOptions("conformance harness", harnessOptions, harness);
  describe(name, { concurrent: true, timeout: WAITS_PER_SCENARIO * patience }, () => {
    for (const scenario of SCENARIOS) {
      test(`${scenario.name}: ${scenario.expects}`, async (context) => {
        const reason = unsupported[scenario.name];
        if (reason !== undefined) context.skip(reason);
        try {
          await runScenario(scenario, harness, patience);
        } catch (error) {
          if (!(error instanceof MissingControlError)) throw error;
          context.skip(unsupported[error.control] ?? error.message);
        }
      });
    }
  });
}
