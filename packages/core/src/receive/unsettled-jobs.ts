import type { Clock } from "../base/clock.js";
import { LinkedQueue } from "../base/linked-queue.js";
import type { Delivery } from "../seam/receiver.js";
import type { Job } from "./job.js";

/**
 * The jobs of one link. They are in a list because a busy `Map` leaves old tables behind that still point at
 * its entries, which carries every message into V8's old generation.
 */
export class UnsettledJobs {
  readonly #jobs = new LinkedQueue<Job>();
  /** Built when a lease is lost, and kept until the link has emptied. */
  #index: Map<Delivery<unknown>, Job> | undefined;
  readonly #clock: Clock;
  /** When the first job became the first. */
  #firstSince = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** For how many milliseconds the oldest job has been the oldest. A long backlog that moves keeps this low. */
  get heldFor(): number {
    return this.#jobs.size === 0 ? 0 : this.#clock.monotonic() - this.#firstSince;
  }

  get size(): number {
    return this.#jobs.size;
  }

  all(): Job[] {
    return this.#jobs.toArray();
  }

  add(job: Job): void {
    if (this.#jobs.size === 0) this.#firstSince = this.#clock.monotonic();
    job.placeOnLink = this.#jobs.push(job);
    this.#index?.set(job.delivery, job);
  }

  find(delivery: Delivery<unknown>): Job | undefined {
    return (this.#index ??= new Map(this.all().map((job) => [job.delivery, job]))).get(delivery);
  }

  remove(job: Job): void {
    if (this.#jobs.first === job) this.#firstSince = this.#clock.monotonic();
    LinkedQueue.leave(job.placeOnLink);
    this.#index?.delete(job.delivery);
    if (this.#jobs.size === 0) this.#index = undefined;
  }
}
