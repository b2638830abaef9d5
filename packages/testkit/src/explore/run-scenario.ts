import { AckordError, type Endpoint } from "@ackord/core";
import { afterRealTime } from "../event-loop.js";
import { Simulation } from "../test-bus/simulation.js";
import type { FaultName, TestBus, TestBusOptions } from "../test-bus/test-bus.js";
import type { FaultStep } from "./fault-step.js";

/** What to run. Durations are in milliseconds. */
export interface Scenario {
  readonly bus: Omit<TestBusOptions, "endpoints">;
  readonly advanceBy: number;
  readonly runTimeout: number;
  endpoints(t: TestBus): readonly Endpoint[] | Promise<readonly Endpoint[]>;
  run(t: TestBus): unknown;
  check(t: TestBus, result: unknown): unknown;
}

/** How one run went. */
export interface Outcome {
  /** The steps of the plan whose places were reached. */
  readonly struck: readonly FaultStep[];
  /** Every fault that could have struck after the last of those. */
  readonly later: readonly FaultStep[];
  readonly failure: { readonly cause: unknown; readonly timeline: string } | undefined;
}

/** Runs a scenario on a fresh test bus, with the faults of `plan`. It rejects only if the bus cannot be set up. */
export async function runScenario(scenario: Scenario, plan: readonly FaultStep[]): Promise<Outcome> {
  const visits = new Map<string, number>();
  const struck: FaultStep[] = [];
  let later: FaultStep[] = [];
  let phase: "running" | "checking" = "running";

  const onPoint = (at: string, faults: readonly FaultName[]): void => {
    if (phase !== "running") return;
    const visit = (visits.get(at) ?? 0) + 1;
    visits.set(at, visit);
    const step = plan.find(
      (each) => each.at === at && (each.visit ?? 1) === visit && faults.includes(each.fault),
    );
    if (!step)
      return void later.push(...faults.map((fault) => (visit > 1 ? { fault, at, visit } : { fault, at })));
    struck.push(step);
    later = [];
    void t.faults[step.fault]();
  };
  const simulation = await Simulation.create(scenario.bus, onPoint);
  const t: TestBus = simulation.testBus;
  const play = async (): Promise<void> => {
    const result = await scenario.run(t);
    await t.clock.advance(scenario.advanceBy);
    await t.idle();
    phase = "checking";
    if ((await scenario.check(t, result)) === false) throw new Error("check returned false");
  };

  await simulation.start(await scenario.endpoints(t));
  const failure = await withinRealTime(scenario.runTimeout, play()).then(
    () => undefined,
    (cause: unknown) => ({ cause, timeline: t.timeline() }),
  );
  phase = "checking";
  await t.close();
  return { struck, later, failure };
}

function withinRealTime(timeout: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const message = `The run had not ended after ${timeout} ms of real time (runTimeout)`;
    const cancel = afterRealTime(timeout, () => reject(new AckordError("run-timeout", message)));
    void work.then(resolve, reject).finally(cancel);
  });
}
