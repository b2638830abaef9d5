import { systemClock } from "../../base/clock.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { Diversion, EndpointJob, EndpointRun, Extension } from "../../receive/extension.js";
import { YIELD } from "../../receive/outcomes.js";
import { UnreadableMessageError } from "../../receive/recovery/attempt-errors.js";
import { progressOf } from "../../receive/recovery/recovery.js";
import { fingerprint } from "../ordering/in-place-retries.js";
import type { Evidence } from "./evidence.js";
import { type CrashRecord, RunJournal } from "./run-journal.js";
import { Trials } from "./trials.js";

/** Stops a message that keeps crashing its process, and none of those that were beside it. */
export class Crashes {
  readonly extension: Extension;
  readonly #maxDeliveries: number;
  readonly #evidence: Evidence;
  readonly #trials: Trials;
  readonly #journal: RunJournal | undefined;
  /** The suspect whose attempt is about to start or is running, by its label. */
  readonly #cleared = new WeakMap<Incoming, EndpointJob>();

  constructor({ endpoint, clock }: EndpointServices, evidence: Evidence) {
    this.#maxDeliveries = endpoint.settings.maxDeliveries;
    this.#evidence = evidence;
    this.#trials = new Trials(clock);
    // A bus with a clock of its own is under test, and its crashes are not the process's.
    this.#journal = clock === systemClock ? new RunJournal(endpoint.name) : undefined;
    this.extension = {
      ...evidence.extension,
      beforeAttempt: (run) => this.#beforeAttempt(run),
      aroundAttempt: ({ members }, next) => {
        const suspect = this.#cleared.get(members[0] as Incoming);
        return suspect || this.#journal?.isWatching ? this.#watch(members, suspect, next) : next();
      },
      settled: (job) => {
        evidence.extension?.settled?.(job);
        this.#trials.end(job);
      },
    };
  }

  isSuspect(job: EndpointJob): boolean {
    const crashes = this.#recordOf(job)?.crashes ?? 0;
    return crashes >= Math.min(2, this.#maxDeliveries) || this.#evidence.isSuspect(job);
  }

  #beforeAttempt({ jobs }: EndpointRun): Diversion | Promise<Diversion> {
    const job = jobs[0] as EndpointJob;
    const isSuspect = jobs.length === 1 && this.isSuspect(job);
    const wait = isSuspect ? this.#trials.begin(job) : this.#trials.holdBack(job);
    if (wait) return wait;
    for (const each of jobs) this.#evidence.started?.(each);
    return isSuspect && !this.#cleared.has(job.label) ? this.#judge(job) : undefined;
  }

  async #judge(job: EndpointJob): Promise<Diversion> {
    const record = this.#recordOf(job);
    const isOnRecord = record?.wasAlone && record.crashes >= this.#maxDeliveries;
    if (!isOnRecord && !(await this.#evidence.isGuilty(job))) {
      this.#cleared.set(job.label, job);
      return job.isUnwanted ? YIELD : undefined;
    }
    this.#trials.end(job);
    const deliveries = Math.max(job.delivery.deliveryCount - 1, record?.crashes ?? 0);
    const problem = `It was delivered ${deliveries} times and never settled, which is maxDeliveries`;
    const error = new UnreadableMessageError("TooManyDeliveriesError", problem);
    return { of: "admission", error, attempt: progressOf(job).attempt - 1 + deliveries };
  }

  /** A suspect that succeeds keeps its turn until it is settled, so that the next one's crash cannot bring it back. */
  async #watch<Result>(
    members: readonly Incoming[],
    suspect: EndpointJob | undefined,
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    const ended = this.#journal?.note(members.map(fingerprint), suspect !== undefined);
    try {
      return await attempt();
    } catch (error) {
      if (suspect) {
        this.#cleared.delete(suspect.label);
        await this.#evidence.survived?.(suspect);
        this.#trials.end(suspect);
      }
      throw error;
    } finally {
      ended?.();
    }
  }

  #recordOf({ label }: EndpointJob): CrashRecord | undefined {
    return this.#journal?.hasCrashes ? this.#journal.recordOf(fingerprint(label)) : undefined;
  }
}
