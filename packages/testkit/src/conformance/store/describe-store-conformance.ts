import { callback, parseOptions } from "@ackord/core/internal";
import { describe, test } from "vitest";
import { z } from "zod";
import { AUDIT_SCENARIOS } from "./audit-scenarios.js";
import { BUS_SCENARIOS } from "./bus-scenarios.js";
import { FLOW_SCENARIOS } from "./flow-scenarios.js";
import { HOLD_SCENARIOS } from "./hold-scenarios.js";
import { OUTBOX_SCENARIOS } from "./outbox-scenarios.js";
import { SAGA_SCENARIOS } from "./saga-scenarios.js";
import type { StoreHarness } from "./store-harness.js";
import { StoreStage } from "./store-stage.js";
import { TIMER_SCENARIOS } from "./timer-scenarios.js";
import { TRANSACTION_SCENARIOS } from "./transaction-scenarios.js";

const harnessOptions = z.strictObject({ open: callback(), hasOneSession: z.boolean().default(false) });

/** Registers the store conformance suite with vitest, as one test for each scenario. Call it in a test file. */
export function describeStoreConformance<Tx>(name: string, harness: StoreHarness<Tx>): void {
  const { hasOneSession } = parseOptions("store harness", harnessOptions, harness);
  describe(name, { timeout: 60_000 }, () => {
    for (const scenario of [
      ...TRANSACTION_SCENARIOS,
      ...OUTBOX_SCENARIOS,
      ...BUS_SCENARIOS,
      ...SAGA_SCENARIOS,
      ...HOLD_SCENARIOS,
      ...FLOW_SCENARIOS,
      ...TIMER_SCENARIOS,
      ...AUDIT_SCENARIOS,
    ]) {
      if (scenario.needsTwoSessions && hasOneSession) continue;
      test(scenario.name, async () => {
        const stage = new StoreStage(await harness.open());
        await stage.driver.prepare("create");
        await scenario.run(stage);
      });
    }
  });
}
