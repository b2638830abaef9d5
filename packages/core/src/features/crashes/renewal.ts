import { LRUCache } from "lru-cache";
import { retryCopy } from "../../message/copies.js";
import { sendPersistently } from "../../receive/attempt/persistent-send.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { EndpointJob, Gate } from "../../receive/extension.js";
import { COMPLETE, RELEASE_UNSTARTED } from "../../receive/outcomes.js";
import { progressOf } from "../../receive/recovery/recovery.js";
import type { Delivery } from "../../seam/receiver.js";

/**
 * Brokers count every delivery, whether or not a handler saw it. A message that has used half of its deliveries
 * and has not started is renewed, which leaves the other half for renewals that fail and for real runs.
 */
export function isWorn({ deliveryCount, custody }: Delivery, maxDeliveries: number): boolean {
  return custody !== "deleted" && deliveryCount * 2 >= maxDeliveries;
}

/** Keeps a message from using up its deliveries while it has not had a run, by putting a fresh copy in its place. */
export class Renewal implements Gate {
  readonly #services: EndpointServices;
  /** Messages whose last delivery here ended before it started. Those with no identity share one entry. */
  #passedOver: LRUCache<string, true> | undefined;

  constructor(services: EndpointServices) {
    this.#services = services;
  }

  /** Links that keep breaking wear out what waits behind a slow handler, and leave no moment to give it back. */
  enter(job: EndpointJob): boolean {
    if (!this.#isWorn(job) || !this.#passedOver?.has(job.trackingKey ?? "")) return true;
    const { admission } = job;
    void this.renew(job).then((isRenewed) => {
      if (isRenewed || job.isUnwanted) admission.finish(job, isRenewed ? COMPLETE : RELEASE_UNSTARTED);
      else admission.pass(job, this);
    });
    return false;
  }

  started(job: EndpointJob): void {
    this.#passedOver?.delete(job.trackingKey ?? "");
  }

  /** The job is about to be given back unstarted. Gives a promise if it is being renewed instead. */
  passOver(job: EndpointJob): Promise<boolean> | undefined {
    const { max } = this.#services.endpoint.settings.tracking;
    (this.#passedOver ??= new LRUCache({ maxSize: max, sizeCalculation: () => 1 })).set(
      job.trackingKey ?? "",
      true,
    );
    return !job.isSettled && !job.lease.aborted && this.#isWorn(job) ? this.renew(job) : undefined;
  }

  /** Sends a copy to the back of the queue, where its deliveries count from 1. Says whether the broker has it. */
  async renew(job: EndpointJob): Promise<boolean> {
    const { publisher, reporter } = this.#services;
    // A broker that blocks publishers is waiting for its consumers.
    if (!publisher.health().ok) return false;
    const { attempt, deferrals } = progressOf(job);
    job.isBeingReplaced = true;
    const failure = await sendPersistently(
      this.#services,
      [retryCopy(job.label, attempt - 1, 0, deferrals)],
      job,
      1,
    );
    job.isBeingReplaced = false;
    if (!failure) reporter.emit("released", job.about);
    return !failure;
  }

  #isWorn({ delivery }: EndpointJob): boolean {
    return isWorn(delivery, this.#services.endpoint.settings.maxDeliveries);
  }
}
