import { LRUCache } from "lru-cache";
import { sleep, within } from "../../base/wait.js";
import { retryCopy } from "../../message/copies.js";
import { sendPersistently } from "../../receive/attempt/persistent-send.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { EndpointJob, Gate } from "../../receive/extension.js";
import type { Job } from "../../receive/job.js";
import { COMPLETE, RELEASE_UNSTARTED } from "../../receive/outcomes.js";
import { progressOf } from "../../receive/recovery/recovery.js";
import type { Delivery } from "../../seam/receiver.js";

const LONGEST_WAIT = 5_000;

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
  #nearLimit: EndpointJob | undefined;
  readonly #bystanders = new WeakSet<EndpointJob>();
  readonly #renewing = new Set<Promise<void>>();

  constructor(services: EndpointServices) {
    this.#services = services;
  }

  /**
   * Links that keep breaking wear out what waits behind a slow handler, and leave no moment to give it back. A crash
   * counts against all that was prefetched, so only one message at a time may be near the limit.
   */
  enter(job: EndpointJob): boolean {
    if (!this.#isWorn(job)) return true;
    if (!this.#passedOver?.has(job.trackingKey ?? "")) {
      if (!this.#isNearLimit(job) || (this.#nearLimit ??= job) === job) return true;
      this.#bystanders.add(job);
    }
    const { admission } = job;
    const renewing = this.renew(job).then((isRenewed) => {
      this.#renewing.delete(renewing);
      if (isRenewed || job.isUnwanted) admission.finish(job, isRenewed ? COMPLETE : RELEASE_UNSTARTED);
      else admission.pass(job, this);
    });
    this.#renewing.add(renewing);
    return false;
  }

  /** Whether it came near the limit behind another message, and could not be renewed. */
  isBystander(job: EndpointJob): boolean {
    return this.#bystanders.has(job);
  }

  /** Resolves when the renewals of what has arrived have been acknowledged, or have taken too long. */
  async finished(): Promise<void> {
    const { clock } = this.#services;
    await sleep(clock, 0);
    if (this.#renewing.size === 0) return;
    await within(clock, LONGEST_WAIT, Promise.all(this.#renewing));
    await sleep(clock, 0);
  }

  settled(job: Job): void {
    if (this.#nearLimit === job) this.#nearLimit = undefined;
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

  /** One delivery early, unless that would take in every redelivery, since a crash may come before the renewal. */
  #isNearLimit({ delivery: { deliveryCount, redelivered } }: EndpointJob): boolean {
    const { maxDeliveries } = this.#services.endpoint.settings;
    return redelivered && deliveryCount >= maxDeliveries - (maxDeliveries > 3 ? 1 : 0);
  }

  #isWorn({ delivery }: EndpointJob): boolean {
    return isWorn(delivery, this.#services.endpoint.settings.maxDeliveries);
  }
}
