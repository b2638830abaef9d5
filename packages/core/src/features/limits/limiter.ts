import { toError } from "../../base/errors.js";
import type { EndpointHealth } from "../../base/health.js";
import { within } from "../../base/wait.js";
import { countHeader, HEADER } from "../../message/wire-headers.js";
import type { Attempt } from "../../receive/attempt/attempt.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { InterruptedError } from "../../receive/attempt/unit-of-work.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type {
  CurrentLink,
  Diversion,
  EndpointJob,
  EndpointRun,
  Extension,
  Peek,
} from "../../receive/extension.js";
import type { Job } from "../../receive/job.js";
import { YIELD } from "../../receive/outcomes.js";
import { DeferralError } from "../../receive/recovery/attempt-errors.js";
import { progressOf } from "../../receive/recovery/recovery.js";
import type { Flow } from "../../seam/receiver.js";
import type { Store } from "../../seam/store.js";
import { Batch } from "../batches/batch.js";
import { prefetchIfFull } from "../ordering/key-order.js";
import { isRequest } from "../requests/responder.js";
import type { StoreLink } from "../transactions/store-link.js";
import type { Allowance } from "./allowance.js";
import { type Keys, LimitKeys } from "./limit-keys.js";
import type { LimitSettings } from "./limit-options.js";
import { Limit } from "./limit.js";
import type { Permit } from "./permit.js";
import { waitInPlace } from "./wait-in-place.js";
import { type Waiter, WaitingRuns, type WaitingRunsOptions } from "./waiting-runs.js";

/** A message that is back for its turn waits in the prefetch for this long, and otherwise gets a new turn. */
const PATIENCE = 1_000;
const PATIENCE_FOR_A_LATER_TURN = 5_000;
/** Messages that come back all at once, as after downtime, must not keep the prefetch from the other keys for longer. */
const LONGEST_CONGESTION = 2_000;

export interface LimiterOptions extends EndpointServices, WaitingRunsOptions {
  readonly limits: readonly LimitSettings[];
  /** On an ordered endpoint a message must keep its place. Says whether it can do so in a store, until its turn. */
  readonly mayStore: (job: EndpointJob) => boolean;
  readonly criticalAfter: number;
  readonly linkOf: (store: Store) => StoreLink;
}

/**
 * Lets an attempt begin only with a permit of each limit, and spends them as its handler starts. A run over the
 * endpoint's limit waits in place. One over its key's limit goes back to the broker, or to the store, until its turn,
 * since it would keep other keys out of the prefetch.
 */
export class Limiter implements Extension {
  readonly #options: LimiterOptions;
  /** Those with keys come first, so that a run which waits for its key holds no permit that another key could use. */
  readonly #limits: readonly Limit[];
  readonly #keys: LimitKeys | undefined;
  /** The permits of each run, under its first message. */
  readonly #permits = new WeakMap<Incoming, Map<string, Permit>>();
  /** The turn that a message has booked and not yet left for, on the monotonic clock. */
  readonly #turns = new WeakMap<Incoming, number>();
  readonly #waiting: WaitingRuns;

  constructor(options: LimiterOptions) {
    const names: string[] = [];
    const limits = options.limits.map((settings) => {
      // A deploy that changes `max`, or adds a limit of another kind, goes on with the same ledgers.
      const kind = `${options.endpoint.name} ${settings.per} ${!!settings.by} ${!!settings.store}`;
      const name = `${kind} ${names.filter((each) => each === kind).length}`;
      names.push(kind);
      return new Limit({
        ...options,
        settings,
        name,
        link: settings.store && options.linkOf(settings.store),
      });
    });
    this.#options = options;
    this.#waiting = new WaitingRuns(options);
    this.#limits = limits.toSorted((a, b) => Number(!a.by) - Number(!b.by));
    this.#keys = limits.some(({ by }) => by) ? new LimitKeys(this.#limits) : undefined;
  }

  recognized(): void {
    this.#waiting.arrived();
  }

  async beforeAttempt(run: EndpointRun, peek: Peek): Promise<Diversion> {
    const job = run.jobs[0] as EndpointJob;
    const turn = this.#turns.get(job.label);
    if (this.#turns.delete(job.label) && turn !== undefined && run === job)
      return this.#leave(run, Math.max(0, turn - this.#options.clock.monotonic()));
    let keys: readonly Keys[] = [[]];
    try {
      if (this.#keys) keys = await this.#keys.of(run, peek);
    } catch (error) {
      return { of: "attempt", error: toError(error), attempt: progressOf(job).attempt };
    }
    const receiver = this.#options.keys && this.#keys && (await job.source.opened)?.ordered;
    if (job.isSettled) return YIELD;
    if (this.#hasLapsed(job.label)) this.#end(job.label, false);
    const permits = this.#permits.get(job.label) ?? new Map<string, Permit>();
    this.#permits.set(job.label, permits);

    for (const [at, limit] of this.#limits.entries()) {
      const distinct = new Set(keys.map((each) => each[at] ?? ""));
      // Every run asks in the same order, so that no two wait for each other's permits.
      for (const key of [...distinct].sort()) {
        const name = `${at} ${key}`;
        const earlier = permits.get(name);
        if (earlier?.state === "granted") continue;
        const allowance = limit.of(key);
        // With a backlog, the ledger's answer would change nothing for a message that has no turn.
        const isLast = !earlier && allowance.hasBacklog && countHeader(job.label.message, HEADER.turns) === 0;
        if (isLast && distinct.size === 1 && this.#mayLeave(run, limit))
          return this.#giveTurn(run, limit, key);
        const permit = earlier ?? allowance.ask();
        permits.set(name, permit);
        if (permit.state === "asked" && !limit.trouble) await this.#answer(run, permit);
        if (permit.state === "asked" && !limit.trouble) return YIELD;
        if (permit.state === "ended") return YIELD;
        const mustLeave = this.#mayLeave(run, limit) && isOutOfTurn(job, allowance, permit);
        if (permit.state === "granted" && !mustLeave) continue;
        if (run instanceof Batch && limit.by && this.#divide(run, keys, at)) return YIELD;
        if (mustLeave) return this.#giveTurn(run, limit, key);
        return this.#wait({ run, receiver, isForKey: !!limit.by, allowance, permit }, limit);
      }
    }
    return undefined;
  }

  /** A start counts from the handler's own, however long its transaction took to begin. */
  aroundHandler(attempt: Attempt, next: () => unknown): unknown {
    const first = attempt.members[0] as Incoming;
    if (this.#hasLapsed(first))
      attempt.fail(new InterruptedError(new Error("The rate limit's permit has lapsed"), async () => {}));
    try {
      return next();
    } finally {
      this.#end(first, true);
    }
  }

  /** An attempt that never reached its handler gives its permits back. */
  readonly aroundAttempt = <Result>(attempt: Attempt, next: () => Promise<Result>): Promise<Result> =>
    next().finally(() => this.#end(attempt.members[0] as Incoming, false));

  /** Also for a job that is about to wait for something else. */
  settled(job: Job): void {
    this.#end((job as EndpointJob).label, false);
  }

  health(health: EndpointHealth, link: CurrentLink | undefined, flow: Flow): EndpointHealth {
    if (health.state !== "receiving") return health;
    const trouble = this.#limits.find((limit) => limit.trouble)?.trouble;
    if (!trouble) {
      const prefetch = prefetchIfFull(link, flow);
      return prefetch === undefined ? health : this.#waiting.health(health, prefetch);
    }
    const reason = `Its rate limit's store fails: ${trouble.error.message}`;
    return { ...health, ok: false, state: "down", reason, since: trouble.since };
  }

  async close(): Promise<void> {
    await Promise.all(this.#limits.map((limit) => limit.close()));
  }

  /** The slot is kept for this one round trip, so that a busy process takes no permits that it cannot use yet. */
  async #answer(run: EndpointRun, permit: Permit): Promise<void> {
    const { signal } = run.jobs[0]?.delivery.custody === "deleted" ? run.shutdown : run.recalled;
    await within(this.#options.clock, Infinity, permit.changed(), signal);
  }

  #mayLeave(run: EndpointRun, limit: Limit): boolean {
    const { keys, mayStore } = this.#options;
    const job = run.jobs[0] as EndpointJob;
    if (!limit.by || limit.trouble || isRequest(job.label) || job.delivery.custody === "deleted")
      return false;
    return !keys || run.jobs.every(mayStore);
  }

  /**
   * A key that is over its limit must not hold up the others in its batch, nor a member that has to wait in place keep
   * the rest from the store. Says whether there was anything to divide.
   */
  #divide(batch: Batch, keys: readonly Keys[], at: number): boolean {
    const groups = batch.jobs.map((job, member) => `${this.#options.mayStore(job)} ${keys[member]?.[at]}`);
    if (new Set(groups).size === 1) return false;
    this.#end((batch.jobs[0] as EndpointJob).label, false);
    batch.groups = groups;
    return true;
  }

  async #giveTurn(run: EndpointRun, limit: Limit, key: string): Promise<Diversion> {
    const job = run.jobs[0] as EndpointJob;
    this.#end(job.label, false);
    const { clock } = this.#options;
    const booking = limit.book(run, key);
    // A batch may have other members when it next has a slot, so it keeps this one.
    if (run !== job) {
      const delay = await within(clock, Infinity, booking, run.recalled.signal);
      return typeof delay === "number" ? this.#leave(run, delay) : YIELD;
    }
    // With no slot held, one call to the store books for the whole prefetch, and other keys run meanwhile.
    return {
      kind: "postpone",
      wait: async (signal) => {
        const delay = await within(clock, Infinity, booking, signal);
        if (typeof delay === "number") this.#turns.set(job.label, clock.monotonic() + delay);
      },
    };
  }

  #leave(run: EndpointRun, delay: number): Diversion {
    const job = run.jobs[0] as EndpointJob;
    const headers = { [HEADER.turns]: String(countHeader(job.label.message, HEADER.turns) + 1) };
    const error = new DeferralError(delay, { headers });
    this.#report(run, error.delay);
    return { of: "attempt", error, attempt: progressOf(job).attempt };
  }

  #wait(waiter: Waiter, limit: Limit): Diversion {
    const { run, isForKey, allowance, permit } = waiter;
    if (!limit.trouble) this.#report(run, undefined);
    const isCrowded = this.#waiting.isCrowdedFor(waiter);
    const outcome = waitInPlace(this.#options.clock, run, {
      name: "RateLimitedError",
      reason: limit.trouble ? "the store of the endpoint's rate limit fails" : "it is over a rate limit",
      atLeast: limit.trouble ? 0 : isCrowded ? Infinity : allowance.expectedWait,
      cleared: permit.changed(),
      isOwn: isForKey,
    });
    if (!("kind" in outcome) || outcome.kind !== "postpone") return outcome;
    const wait = this.#waiting.counting(waiter, outcome.wait);
    return { ...outcome, wait: (signal) => wait(signal).then(() => this.#fillUp(waiter)) };
  }

  /** Ordering keys come a few at a time, and their small batches would each spend a start. */
  #fillUp({ run, isForKey, allowance, permit }: Waiter): void {
    if (!this.#options.keys || !isForKey || permit.state !== "granted" || !(run instanceof Batch)) return;
    for (const other of this.#waiting.inLineAt(allowance)) {
      const [first] = other.jobs;
      if (first && other instanceof Batch && run.absorb(other)) this.#end(first.label, false);
    }
  }

  #report({ jobs }: EndpointRun, delay: number | undefined): void {
    const { reporter } = this.#options;
    if (!reporter.hasListener("rateLimited")) return;
    for (const { about } of jobs) reporter.emit("rateLimited", { ...about, delay });
  }

  #hasLapsed(first: Incoming): boolean {
    const now = this.#options.clock.monotonic();
    for (const permit of this.#permits.get(first)?.values() ?? []) if (permit.hasLapsed(now)) return true;
    return false;
  }

  #end(first: Incoming, isSpent: boolean): void {
    const permits = this.#permits.get(first);
    this.#permits.delete(first);
    for (const permit of permits?.values() ?? []) permit.end(isSpent);
  }
}

/** A message with no turn goes behind those that have one, or they would come back to find their permits taken. */
function isOutOfTurn({ label }: EndpointJob, allowance: Allowance, { state }: Permit): boolean {
  const turns = countHeader(label.message, HEADER.turns);
  if (turns === 0) return state !== "granted" || allowance.hasBacklog;
  if (state === "granted") return false;
  if (turns > 1) return allowance.expectedWait > PATIENCE_FOR_A_LATER_TURN;
  return allowance.expectedWait > PATIENCE || allowance.congestedFor > LONGEST_CONGESTION;
}
