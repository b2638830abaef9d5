import { test } from "vitest";
import { describeOnPostgres } from "../../../../tools/postgres/test-database.ts";
import { runScenario } from "../../../testkit/src/conformance/scenario.ts";
import { SCENARIOS } from "../../../testkit/src/conformance/scenarios.ts";
import { harnessOn } from "./harness.ts";

/** Those in which it matters whose pool it is. With ACKORD_WHOLE_CONFORMANCE set, all run. */
const ABOUT_THE_POOL = [
  "confirms-are-lost",
  "acks-are-lost",
  "connection-is-cut-under-handlers",
  "broker-is-not-up-yet",
  "existing-topology-is-missing",
  "processes-start-at-once",
  "caller-reconnects",
];

describeOnPostgres("the PostgreSQL transport on a store", () => {
  const harness = harnessOn("store");
  for (const scenario of SCENARIOS) {
    if (process.env.ACKORD_WHOLE_CONFORMANCE || ABOUT_THE_POOL.includes(scenario.name))
      test.concurrent(`${scenario.name}: ${scenario.expects}`, { timeout: 150_000 }, () =>
        runScenario(scenario, harness, 30_000),
      );
  }
});
