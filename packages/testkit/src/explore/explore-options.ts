import type { Duration, Endpoint } from "@ackord/core";
import { callback, duration, parseOptions, positiveDuration } from "@ackord/core/internal";
import { z } from "zod";
import type { TestBus, TestBusOptions } from "../test-bus/test-bus.js";
import type { FaultStep } from "./fault-step.js";
import type { Scenario } from "./run-scenario.js";

/** Options for `exploreFaults`: those of `createTestBus`, and these. */
export interface ExploreOptions<Result = unknown, Test extends TestBus = TestBus> extends Omit<
  TestBusOptions,
  "endpoints"
> {
  /**
   * A function is called before each run, which makes it the place to reset state. It is not called again at a
   * restart. Its test bus is not yet connected, and is there for handlers to use.
   */
  readonly endpoints: readonly Endpoint[] | ((t: Test) => readonly Endpoint[] | Promise<readonly Endpoint[]>);
  /** Plays the scenario, on a fresh test bus each time. It must do the same in every run. */
  readonly run: (t: Test) => Result | Promise<Result>;
  /** Throws, or returns `false`, if the run went wrong. It gets what `run` returned. */
  readonly check: (t: Test, result: Result) => unknown;
  /** How far the clock moves between `run` and `check`, so that retries play out. Default `"1h"`. */
  readonly advanceBy?: Duration;
  /** How many sequences of two or more faults to try, after every single fault. Default 100. */
  readonly combinations?: number;
  /** The most faults in one sequence, from 1 to 5. Default 3. */
  readonly maxFaults?: number;
  /** Chooses the combinations. Default 1. */
  readonly seed?: number;
  /** A scenario with more single faults than this is refused, so that none is skipped unseen. Default 1,000. */
  readonly maxSingleFaults?: number;
  /** The real time after which one run counts as failed. Default `"20s"`. */
  readonly runTimeout?: Duration;
  /** Runs only this sequence, as a report gave it. */
  readonly replay?: readonly FaultStep[];
}

/** Validated {@link ExploreOptions}. */
export interface ExploreSettings {
  readonly scenario: Scenario;
  readonly combinations: number;
  readonly maxFaults: number;
  readonly seed: number;
  readonly maxSingleFaults: number;
  readonly replay: readonly FaultStep[] | undefined;
}

const step = z.strictObject({
  fault: z.enum([
    "loseNextAck",
    "loseNextConfirm",
    "rejectNextPublish",
    "delayNextDelivery",
    "loseNextCommit",
    "expireLocks",
    "disconnect",
    "restart",
  ]),
  at: z.string(),
  visit: z.int().min(1).optional(),
});

/** The test bus checks the rest. */
const exploreOptions = z.looseObject({
  endpoints: z.union(
    [callback<Scenario["endpoints"]>(), z.array(z.custom<Endpoint>()).transform((all) => () => all)],
    "must be an array of endpoints, or a function that gives one",
  ),
  run: callback<Scenario["run"]>(),
  check: callback<Scenario["check"]>(),
  advanceBy: duration.prefault("1h"),
  runTimeout: positiveDuration.prefault("20s"),
  combinations: z.int().min(0).default(100),
  maxFaults: z.int().min(1).max(5).default(3),
  seed: z.int().default(1),
  maxSingleFaults: z.int().min(1).default(1_000),
  replay: z.array(step).optional(),
  // Hundreds of runs would repeat each line, and a run that fails has its timeline.
  logger: z.custom<TestBusOptions["logger"]>().default(false),
});

export function toExploreSettings(options: unknown): ExploreSettings {
  const settings = parseOptions("options for exploreFaults", exploreOptions, options);
  const { combinations, maxFaults, seed, maxSingleFaults, replay, ...rest } = settings;
  const { endpoints, run, check, advanceBy, runTimeout, ...bus } = rest;
  const scenario = { endpoints, run, check, advanceBy, runTimeout, bus };
  return { scenario, combinations, maxFaults, seed, maxSingleFaults, replay };
}
