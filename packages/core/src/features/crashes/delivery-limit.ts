import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { Diversion, EndpointJob, EndpointRun, Extension } from "../../receive/extension.js";
import { COMPLETE } from "../../receive/outcomes.js";
import { UnreadableMessageError } from "../../receive/recovery/attempt-errors.js";
import type { Setback } from "../../receive/recovery/decide.js";
import { progressOf } from "../../receive/recovery/recovery.js";
import { fingerprint } from "../ordering/in-place-retries.js";
import { Renewal } from "./renewal.js";

/** Parks a message that keeps crashing its process, and renews those that the broker has only counted beside it. */
export function deliveryLimit(services: EndpointServices): Extension {
  const { concurrency, maxDeliveries } = services.endpoint.settings;
  const renewal = new Renewal(services);
  let exceededInARow = 0;
  const judge = async (job: EndpointJob): Promise<Diversion> => {
    // A crash loop counts against everything that was prefetched, though only the first few can have run.
    const isBystander = ++exceededInARow > concurrency;
    return isBystander && (await renewal.renew(job)) ? COMPLETE : tooManyDeliveries(job);
  };
  return {
    gate: renewal,
    replace: (job) => renewal.passOver(job as EndpointJob),
    beforeAttempt(run) {
      for (const job of run.jobs) renewal.started(job);
      const job = firstTry(run);
      if (job && job.delivery.deliveryCount > maxDeliveries) return judge(job);
      if (job) exceededInARow = 0;
      return undefined;
    },
  };
}

/** On an ordered endpoint a copy would lose its place, so every handover counts. Only a mark shows that a message ran. */
export function orderedDeliveryLimit({ endpoint }: EndpointServices): Extension {
  const marked = new WeakSet<EndpointJob>();
  const judge = async (job: EndpointJob): Promise<Diversion> => {
    marked.add(job);
    const receiver = await job.source.opened;
    const hasCrashed = await receiver?.ordered
      ?.markRun(job.delivery, fingerprint(job.label))
      .catch(() => false);
    return hasCrashed ? tooManyDeliveries(job) : undefined;
  };
  return {
    beforeAttempt(run) {
      const job = firstTry(run);
      const isExceeded = job && job.delivery.deliveryCount > endpoint.settings.maxDeliveries;
      return isExceeded && !marked.has(job) ? judge(job) : undefined;
    },
  };
}

/** The run's job, if it runs alone and has not failed here. One that has failed has shown that it does not crash. */
function firstTry({ jobs: [job, other] }: EndpointRun): EndpointJob | undefined {
  return other || job?.progress ? undefined : job;
}

function tooManyDeliveries(job: EndpointJob): Setback {
  const deliveries = job.delivery.deliveryCount - 1;
  const problem = `It was delivered ${deliveries} times and never settled, which is maxDeliveries`;
  const error = new UnreadableMessageError("TooManyDeliveriesError", problem);
  return { of: "admission", error, attempt: progressOf(job).attempt - 1 + deliveries };
}
