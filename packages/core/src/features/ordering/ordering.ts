import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { EndpointJob, Extension } from "../../receive/extension.js";
import { YIELD } from "../../receive/outcomes.js";
import { type Failure, PARK, type Step } from "../../receive/recovery/decide.js";
import { InPlaceRetries } from "./in-place-retries.js";
import { KeyGate } from "./key-gate.js";
import { keyInPayload } from "./key-in-payload.js";
import { keyOrder } from "./key-order.js";

/** Runs an endpoint's messages of each key one at a time, and lets none lose its place when it fails. */
export class Ordering {
  readonly keys: KeyGate = new KeyGate();
  readonly retries: InPlaceRetries;
  readonly extension: Extension;

  constructor({ endpoint, clock }: EndpointServices) {
    const { keys } = this;
    const retries = (this.retries = new InPlaceRetries(clock));
    this.extension = {
      ...keyOrder(keys),
      recognized(incoming) {
        incoming.key ??= keyInPayload(incoming, endpoint.settings.maxBodyBytes);
      },
      beforeAttempt({ jobs, lease }) {
        const resumed = jobs.length === 1 ? retries.resume(jobs[0] as EndpointJob) : undefined;
        // Without its lease, its key may be running in another process by now.
        return resumed ?? (lease.aborted ? YIELD : undefined);
      },
      recover: (step, failure, job) => this.#keepPlace(step, failure, job),
      settled(job) {
        retries.keep(job as EndpointJob);
        keys.leave(job);
      },
    };
  }

  /** The rest of its key would overtake a retry copy, and a message that is given back. */
  #keepPlace(step: Step, failure: Failure, job: EndpointJob): Step {
    if (step.action === "retry-later")
      return { ...step, inPlace: () => this.retries.postpone(job, step.delay) };
    if (step.action !== "give-up") return step;
    if (failure.of !== "parking") return PARK;
    return job.lease.aborted ? step : { action: "park-again", mustHold: false, error: step.error };
  }
}
