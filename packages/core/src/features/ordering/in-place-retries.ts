import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Clock } from "../../base/clock.js";
import { within } from "../../base/wait.js";
import { expiryOf } from "../../message/wire-headers.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import type { EndpointJob } from "../../receive/extension.js";
import type { Job, Progress } from "../../receive/job.js";
import type { Outcome } from "../../receive/outcomes.js";

/** Above the largest prefetch, so that no message that is held is forgotten. */
const MAX_REMEMBERED = 70_000;

/** Delayed retries that keep their place. It remembers across a redelivery what a retry copy's headers would say. */
export class InPlaceRetries {
  readonly #clock: Clock;
  /** On the monotonic clock. */
  readonly #due = new WeakMap<EndpointJob, number>();
  readonly #waiting = new WeakMap<Job, () => void>();
  readonly #givenBack = new LRUCache<string, { readonly progress: Progress; readonly due: number }>({
    maxSize: MAX_REMEMBERED,
    sizeCalculation: () => 1,
  });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Whether its message has failed in this process. */
  has(job: EndpointJob): boolean {
    return (
      job.progress !== undefined || (this.#givenBack.size > 0 && this.#givenBack.has(fingerprint(job.label)))
    );
  }

  /** The job waits with its key and no slot. */
  postpone(job: EndpointJob, wanted: number): Outcome & { kind: "postpone" } {
    const clock = this.#clock;
    // It must not hold its key for a retry that will never come.
    const delay = Math.min(wanted, (expiryOf(job.label.message) ?? Infinity) - clock.now());
    this.#due.set(job, clock.monotonic() + delay);
    const tell = (isWaiting: boolean): void =>
      void job.source.opened.then((receiver) => receiver?.ordered?.setWaiting(job.delivery, isWaiting));
    return {
      kind: "postpone",
      wait: async (signal) => {
        tell(true);
        await within(clock, delay, new Promise<void>((wake) => this.#waiting.set(job, wake)), signal);
        this.#waiting.delete(job);
        tell(false);
      },
    };
  }

  isWaiting(job: Job): boolean {
    return this.#waiting.has(job);
  }

  /** Ends a job's wait at once. */
  wake(job: Job): void {
    this.#waiting.get(job)?.();
  }

  /** Keeps the progress of a job that was settled unfinished. */
  keep(job: EndpointJob): void {
    const { progress, settlement } = job;
    if (!progress || settlement?.kind !== "release") return;
    this.#givenBack.set(fingerprint(job.label), { progress, due: this.#due.get(job) ?? -Infinity });
  }

  /** Gives a job the progress of an earlier delivery, and postpones it for what is left of that one's delay. */
  resume(job: EndpointJob): Outcome | undefined {
    if (this.#givenBack.size === 0) return undefined;
    const name = fingerprint(job.label);
    const earlier = this.#givenBack.get(name);
    if (!earlier) return undefined;
    this.#givenBack.delete(name);
    job.progress = earlier.progress;
    const left = earlier.due - this.#clock.monotonic();
    return left > 0 ? this.postpone(job, left) : undefined;
  }
}

/** Only the first message of a key runs, so one with no identity can be known by its key and body. */
export function fingerprint({ trackingKey, endpoint, key, message }: Incoming): string {
  return (
    trackingKey ??
    createHash("sha256")
      .update(JSON.stringify([endpoint, key]))
      .update(message.body)
      .digest("base64url")
  );
}
