import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { EndpointJob, PumpExtension } from "../../receive/extension.js";
import { fingerprint } from "../ordering/in-place-retries.js";
import { isWorn, Renewal } from "./renewal.js";

/** A link that is lost during a run can leave a mark too, so one is no proof. */
const MARKS_TO_CONVICT = 3;

/** What a broker can tell of a message's crashes. */
export interface Evidence {
  readonly extension?: PumpExtension;
  isSuspect(job: EndpointJob): boolean;
  /** The suspect is about to run alone. Says whether it must be stopped instead. Never rejects. */
  isGuilty(job: EndpointJob): Promise<boolean>;
  /** Its run has failed, and so has not crashed. Never rejects. */
  survived?(job: EndpointJob): Promise<void>;
  started?(job: EndpointJob): void;
}

/** Goes by the delivery count. Renewal sees to it that only the suspect which runs can pass the limit. */
export function countedDeliveries(services: EndpointServices): Evidence {
  const { maxDeliveries } = services.endpoint.settings;
  const renewal = new Renewal(services);
  return {
    extension: {
      gate: renewal,
      replace: (job) => renewal.passOver(job as EndpointJob),
      settled: (job) => renewal.settled(job),
    },
    started: (job) => renewal.started(job),
    isSuspect: ({ delivery }) => delivery.redelivered && isWorn(delivery, maxDeliveries),
    async isGuilty(job) {
      await renewal.finished();
      // One that has failed here has shown that it does not crash.
      return job.delivery.deliveryCount > maxDeliveries && !job.progress && !renewal.isBystander(job);
    },
  };
}

/** On an ordered endpoint a copy would lose its place, so every handover counts. Only marks show that a run crashed. */
export function markedRuns({ endpoint }: EndpointServices): Evidence {
  const { maxDeliveries } = endpoint.settings;
  return {
    isSuspect: ({ delivery: { deliveryCount } }) =>
      deliveryCount > Math.max(1, maxDeliveries - MARKS_TO_CONVICT),
    async isGuilty(job) {
      const receiver = (await job.source.opened)?.ordered;
      for (let number = 1; number <= MARKS_TO_CONVICT; number++) {
        const name = `${fingerprint(job.label)}#${number}`;
        if (!(await receiver?.markRun(job.delivery, name).catch(() => false))) return false;
      }
      return true;
    },
    async survived(job) {
      await (await job.source.opened)?.ordered?.endRun(job.delivery).catch(() => {});
    },
  };
}
