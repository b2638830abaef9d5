import type { EndpointHealth } from "../../base/health.js";
import { stuckAfterOf } from "../../receive/endpoint-definition.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { Diversion, EndpointJob, Extension } from "../../receive/extension.js";
import { DROP, YIELD } from "../../receive/outcomes.js";
import { type Failure, PARK, type Setback, type Step } from "../../receive/recovery/decide.js";
import { FailedHeads } from "./failed-heads.js";
import { InPlaceRetries } from "./in-place-retries.js";
import { KeyGate } from "./key-gate.js";
import { keyInPayload } from "./key-in-payload.js";
import { keyOrder, prefetchIfFull } from "./key-order.js";
import { stuck, withHeldKeys } from "./order-health.js";
import { isReleaseNotice } from "./release-notice.js";

/** How long a key that fills the prefetch may stand still, while slots are free, before the endpoint is stuck. */
const STALLED_AFTER = 60_000;

/** What an ordered endpoint does when a message's retries have run out. */
export type AfterFailure = "hold-in-place" | "continue" | "left-to-the-store";

/** Runs an endpoint's messages of each key one at a time, and lets none lose its place when it fails. */
export class Ordering {
  readonly keys: KeyGate = new KeyGate();
  readonly retries: InPlaceRetries;
  readonly failed: FailedHeads;
  readonly extension: Extension;
  readonly #services: EndpointServices;
  readonly #afterFailure: AfterFailure;

  constructor(services: EndpointServices, afterFailure: AfterFailure) {
    const { endpoint, clock } = services;
    const { keys } = this;
    const order = keyOrder(keys);
    this.#services = services;
    this.#afterFailure = afterFailure;
    this.retries = new InPlaceRetries(clock);
    this.failed = new FailedHeads(services, this.retries);
    this.extension = {
      ...order,
      recognized(incoming) {
        incoming.key ??= keyInPayload(incoming, endpoint.settings.maxBodyBytes);
      },
      beforeAttempt: ({ jobs, lease }) => {
        const job = jobs[0] as EndpointJob;
        keys.started(job, clock.monotonic());
        // Without its lease, its key may be running in another process by now.
        return (
          (jobs.length === 1 ? this.#beforeAttempt(job) : undefined) ?? (lease.aborted ? YIELD : undefined)
        );
      },
      recover: (...failure) => this.#keepPlace(...failure),
      settled: (job) => {
        this.retries.keep(job as EndpointJob);
        this.failed.settled(job as EndpointJob);
        keys.leave(job);
      },
      health: (health, link, flow) =>
        this.#amend(order.health?.(health, link, flow) ?? health, prefetchIfFull(link, flow)),
    };
  }

  #beforeAttempt(job: EndpointJob): Diversion {
    if (this.#afterFailure !== "left-to-the-store" && isReleaseNotice(job.label.message)) return DROP;
    this.failed.recognize(job);
    // The members of a batch that could not be split come back one by one, and in any order.
    return this.keys.waitForTurn(job) ?? this.failed.skipped(job) ?? this.retries.resume(job);
  }

  /** The rest of its key would overtake a retry copy, and a message that is given back. */
  #keepPlace(step: Step, failure: Failure, job: EndpointJob, setback: Setback): Step {
    if (failure.of === "parking") {
      if (step.action !== "give-up" || job.lease.aborted) return step;
      return { action: "park-again", mustHold: false, error: step.error };
    }
    const isSkipped = this.failed.skipped(job) !== undefined;
    if (step.action === "retry-later")
      return isSkipped ? PARK : { ...step, inPlace: () => this.failed.retry(job, setback, step.delay) };
    if (step.action !== "give-up" && step.action !== "park") return step;
    // A message with no key has nothing to hold.
    const holds = this.#afterFailure === "hold-in-place" && job.label.key !== undefined && !isSkipped;
    return holds ? this.failed.hold(job, setback) : step.action === "park" ? step : PARK;
  }

  /** `prefetch` is given only if it is full. */
  #amend(given: EndpointHealth, prefetch: number | undefined): EndpointHealth {
    const { clock, endpoint } = this.#services;
    const health = withHeldKeys(
      given,
      this.failed.held((job) => this.keys.behind(job)),
    );
    if (!health.ok) return health;
    const now = clock.monotonic();
    const lanes = this.keys.lanes().map((lane) => ({ ...lane, time: now - (lane.since ?? now) }));
    const hasFreeSlots = health.running < health.concurrency;
    const stalled = lanes
      .filter(({ first, time }) => this.retries.isWaiting(first) || (hasFreeSlots && time >= STALLED_AFTER))
      .sort((a, b) => b.size - a.size);
    const isClogged =
      prefetch !== undefined && stalled.reduce((sum, { size }) => sum + size, 0) >= prefetch / 2;
    const stuckAfter = stuckAfterOf(endpoint.settings);
    const culprit = isClogged
      ? stalled[0]
      : lanes.find(({ first, size, time }) => size > 1 && first.stage === "handling" && time >= stuckAfter);
    if (!culprit) return health;
    const { first, size, time } = culprit;
    const cause = this.retries.isWaiting(first) ? "waits for a retry" : "has not finished";
    const reason = `The key ${JSON.stringify(first.label.key ?? "")} has ${size - 1} waiting behind message ${first.label.id}, which ${cause}${isClogged ? ", and the prefetch is full" : ""}`;
    return stuck(health, reason, new Date(clock.now() - time));
  }
}
