import type { Clock } from "../../base/clock.js";
import type { EndpointHealth } from "../../base/health.js";
import type { EndpointRun } from "../../receive/extension.js";
import type { Wait } from "../../receive/outcomes.js";

/** The runs that wait in place for a limit, and whether they keep other keys out of the prefetch. */
export class WaitingRuns {
  readonly #clock: Clock;
  readonly #isOrdered: boolean;
  /** The longest waiting first. */
  readonly #runs = new Set<{ readonly size: number; readonly isForKey: boolean; readonly since: number }>();

  constructor(clock: Clock, isOrdered: boolean) {
    this.#clock = clock;
    this.#isOrdered = isOrdered;
  }

  get size(): number {
    return this.#runs.size;
  }

  /** The same wait, during which the run is counted. */
  counting(run: EndpointRun, isForKey: boolean, wait: Wait): Wait {
    return async (signal) => {
      const entry = { size: run.jobs.length, isForKey, since: this.#clock.now() };
      this.#runs.add(entry);
      try {
        await wait(signal);
      } finally {
        this.#runs.delete(entry);
      }
    };
  }

  /** Amends the health of an endpoint whose prefetch is full. */
  health(health: EndpointHealth, prefetch: number): EndpointHealth {
    const runs = [...this.#runs];
    const [first] = runs;
    // With no slot free, or at the limit for all keys, another key could not start anyway.
    if (!first || health.running >= health.concurrency || runs.some(({ isForKey }) => !isForKey))
      return health;
    // On an ordered endpoint, each run has the rest of its key behind it.
    if (!this.#isOrdered && runs.reduce((sum, { size }) => sum + size, 0) < prefetch / 2) return health;
    const reason = `Its prefetch of ${prefetch} is full while a key is over its rate limit, so other keys have to wait`;
    return { ...health, ok: false, state: "stuck", reason, since: new Date(first.since) };
  }
}
