import { createHash } from "node:crypto";
import { AckordError, ConfigurationError, type Store } from "@ackord/core";
import type { OutboxTestBus } from "../test-bus/test-bus.js";
import { type ExploreOptions, type ExploreSettings, toExploreSettings } from "./explore-options.js";
import { FaultExplorationError } from "./fault-exploration-error.js";
import { type FaultStep, toSource, toWords } from "./fault-step.js";
import { type Outcome, runScenario } from "./run-scenario.js";
import { shrink } from "./shrink.js";

/** What an exploration tried. Every run passed. */
export interface ExploreSummary {
  /** All runs, the one without faults included. */
  readonly runs: number;
  /** Runs with one fault. */
  readonly singleFaults: number;
  /** Runs with several. */
  readonly combinations: number;
  /** Runs that never came to the place of a planned fault. Above 0, the scenario differs from run to run. */
  readonly missed: number;
}

/** Explores as below, with a bus that also has `transaction` and `outbox`. */
export function exploreFaults<Result, Tx>(
  options: ExploreOptions<Result, OutboxTestBus<Tx>> & { readonly outbox: Store<Tx> },
): Promise<ExploreSummary>;
/**
 * Runs a scenario without faults, then once for each fault at each place where it can strike, then with seeded
 * sequences of faults. At the first failure it rejects with a {@link FaultExplorationError}, which has the smallest
 * sequence that it could find, the timeline, and how to replay it.
 */
export function exploreFaults<Result>(options: ExploreOptions<Result>): Promise<ExploreSummary>;
export async function exploreFaults(options: unknown): Promise<ExploreSummary> {
  const settings = toExploreSettings(options);
  const exploration = new Exploration(settings);
  await (settings.replay ? exploration.replay(settings.replay) : exploration.explore());
  return exploration.summary;
}

/** Each sequence extends one that has been run, so it reaches the places that only earlier faults open up. */
class Exploration {
  readonly summary = { runs: 0, singleFaults: 0, combinations: 0, missed: 0 };
  readonly #settings: ExploreSettings;
  readonly #outcomes = new Map<string, Outcome>();
  #draws = 0;

  constructor(settings: ExploreSettings) {
    this.#settings = settings;
  }

  async replay(plan: readonly FaultStep[]): Promise<void> {
    const { struck, failure } = await this.#run(plan);
    if (failure) throw new FaultExplorationError(struck, failure.timeline, failure.cause);
    const missed = plan.find((step) => !struck.includes(step));
    if (!missed) return;
    throw new AckordError("replay-missed", `The scenario passed, but never came to: ${toWords(missed)}`);
  }

  async explore(): Promise<void> {
    const { maxSingleFaults, maxFaults, combinations } = this.#settings;
    const { later: singles } = await this.#expectToPass([]);
    if (singles.length > maxSingleFaults) {
      throw new ConfigurationError(
        `The scenario has ${singles.length} single faults to try, and maxSingleFaults is ${maxSingleFaults}. Raise it, or send fewer messages`,
      );
    }
    let outcomes: Outcome[] = [];
    for (const step of singles) outcomes.push(await this.#expectToPass([step]));
    // The shortest first, each length with an even share of what is left.
    for (let length = 2; length <= maxFaults; length++) {
      const share = (combinations - this.summary.combinations) / (maxFaults - length + 1);
      outcomes = await this.#extend(outcomes, Math.ceil(share));
    }
  }

  async #extend(shorter: readonly Outcome[], count: number): Promise<Outcome[]> {
    const open = shorter.map(({ struck, later }) => ({ struck, untried: [...later] }));
    const outcomes: Outcome[] = [];
    while (outcomes.length < count && open.length > 0) {
      const index = this.#draw(open.length);
      const { struck, untried } = open[index] as (typeof open)[number];
      if (untried.length === 0) open.splice(index, 1);
      else
        outcomes.push(
          await this.#expectToPass([...struck, ...untried.splice(this.#draw(untried.length), 1)]),
        );
    }
    return outcomes;
  }

  async #expectToPass(plan: readonly FaultStep[]): Promise<Outcome> {
    const outcome = await this.#run(plan);
    if (!outcome.failure) return outcome;
    const { struck, failure = outcome.failure } = await shrink(outcome, (smaller) => this.#run(smaller));
    throw new FaultExplorationError(struck, failure.timeline, failure.cause);
  }

  async #run(plan: readonly FaultStep[]): Promise<Outcome> {
    const key = plan.map(toSource).join();
    const known = this.#outcomes.get(key);
    if (known) return known;
    const outcome = await runScenario(this.#settings.scenario, plan);
    this.#outcomes.set(key, outcome);
    this.summary.runs++;
    if (plan.length > 0) this.summary[plan.length === 1 ? "singleFaults" : "combinations"]++;
    if (outcome.struck.length < plan.length) this.summary.missed++;
    return outcome;
  }

  /** A whole number from 0 to below `limit`. */
  #draw(limit: number): number {
    return (
      createHash("sha256")
        .update(`${this.#settings.seed} ${this.#draws++}`)
        .digest()
        .readUInt32BE() % limit
    );
  }
}
