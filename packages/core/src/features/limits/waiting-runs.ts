import type { Clock, Timer } from "../../base/clock.js";
import type { EndpointHealth } from "../../base/health.js";
import { soon } from "../../base/wait.js";
import type { EndpointJob, EndpointRun } from "../../receive/extension.js";
import type { Wait } from "../../receive/outcomes.js";
import type { Delivery, OrderedReceiver } from "../../seam/receiver.js";
import type { KeyGate } from "../ordering/key-gate.js";
import { isRequest } from "../requests/responder.js";
import type { Allowance } from "./allowance.js";
import type { Permit } from "./permit.js";

/** Keys that go back come again, so this pace bounds what their circling costs the broker. */
const HAND_BACK_EVERY = 250;
const HAND_BACK_AT_ONCE = 125;
/** A receiver may hold no more keys than this, whatever its prefetch. */
const MOST_WAITING_IN_ORDER = 1_000;

export interface WaitingRunsOptions {
  readonly clock: Clock;
  /** Only on an ordered endpoint. */
  readonly keys: KeyGate | undefined;
  /** What the endpoint asks for. An ordered receiver knows better. */
  readonly prefetch: number;
  readonly concurrency: number;
  /** The sentence that tells a person how to let other keys in. */
  readonly remedy: string;
}

/** A run that is about to wait. */
export interface Waiter {
  readonly run: EndpointRun;
  /** Whether it waits for its key's limit, and not for the one of all keys. */
  readonly isForKey: boolean;
  /** The one that brought it, on an ordered endpoint. */
  readonly receiver: OrderedReceiver | undefined;
  /** What it waits in line at, and with. */
  readonly allowance: Allowance;
  readonly permit: Permit;
}

/** The runs that wait in place for a limit. It keeps them from shutting other keys out of the prefetch, where it can. */
export class WaitingRuns {
  readonly #options: WaitingRunsOptions;
  /** Each with the start of its wait, the longest waiting first. */
  readonly #waiters = new Map<Waiter, { readonly since: Date; readonly monotonic: number }>();
  /** The requests among them that others of their ordering keys may line up behind. */
  readonly #requests = new Set<Waiter>();
  #isReviewDue = false;
  #handBack: Timer | undefined;

  constructor(options: WaitingRunsOptions) {
    this.#options = options;
  }

  /** Whether a request has to be refused, since its wait would leave other keys too little of the prefetch. */
  isCrowdedFor({ run, isForKey, receiver }: Waiter): boolean {
    if (!isForKey || !isAsking(run)) return false;
    return this.#taken() + this.#sizeOf(run) > this.#roomOn(receiver);
  }

  /** The same wait, during which the run is counted. */
  counting(waiter: Waiter, wait: Wait): Wait {
    const { clock, keys } = this.#options;
    const { run, isForKey, receiver } = waiter;
    return async (signal) => {
      this.#waiters.set(waiter, { since: new Date(clock.now()), monotonic: clock.monotonic() });
      if (keys && isForKey && isAsking(run)) this.#requests.add(waiter);
      if (isForKey && receiver?.makeRoom) this.#handBackLater();
      try {
        await wait(signal);
      } finally {
        this.#waiters.delete(waiter);
        this.#requests.delete(waiter);
        if (this.#waiters.size === 0) {
          this.#handBack?.cancel();
          this.#handBack = undefined;
        }
      }
    };
  }

  /** The runs that have yet to get a permit of this allowance, the longest waiting first. */
  inLineAt(allowance: Allowance): EndpointRun[] {
    const isInLine = (each: Waiter): boolean =>
      each.allowance === allowance && each.permit.state === "refused";
    return [...this.#waiters.keys()].filter(isInLine).map(({ run }) => run);
  }

  /** A message has arrived. If it lines up behind a request that waits, it takes room without asking for a permit. */
  arrived(): void {
    if (this.#requests.size === 0 || this.#isReviewDue) return;
    this.#isReviewDue = true;
    soon(() => {
      this.#isReviewDue = false;
      let taken = this.#taken();
      for (const { run, receiver, permit } of [...this.#requests].reverse()) {
        if (taken <= this.#roomOn(receiver)) return;
        taken -= this.#sizeOf(run);
        permit.wake();
      }
    });
  }

  /** Amends the health of an endpoint whose prefetch is full. */
  health(health: EndpointHealth, prefetch: number): EndpointHealth {
    const waiters = [...this.#waiters.keys()];
    const [first] = this.#waiters.values();
    // With no slot free, or at the limit for all keys, another key could not start anyway.
    if (!first || health.running >= health.concurrency || waiters.some(({ isForKey }) => !isForKey))
      return health;
    if (waiters.some((waiter) => waiter.receiver?.makeRoom && mayGoBack(waiter))) return health;
    // Requests are refused before they shut anything out.
    if (this.#taken(waiters.filter(({ run }) => !isAsking(run))) < prefetch / 2) return health;
    const reason = `Its prefetch of ${prefetch} is full while a key is over its rate limit, so other keys have to wait. ${this.#options.remedy}`;
    return { ...health, ok: false, state: "stuck", reason, since: first.since };
  }

  #handBackLater(): void {
    this.#handBack ??= this.#options.clock.setTimer(HAND_BACK_EVERY, () => {
      this.#handBack = undefined;
      this.#handBackLater();
      this.#offerLongestWaiting();
    });
  }

  #offerLongestWaiting(): void {
    const latest = this.#options.clock.monotonic() - HAND_BACK_EVERY;
    const offers = new Map<OrderedReceiver | undefined, Delivery[]>();
    let count = 0;
    for (const [waiter, { monotonic }] of this.#waiters) {
      if (monotonic > latest || count >= HAND_BACK_AT_ONCE) break;
      if (!mayGoBack(waiter)) continue;
      const heads = this.#headsOf(waiter.run).map(({ delivery }) => delivery);
      offers.set(waiter.receiver, [...(offers.get(waiter.receiver) ?? []), ...heads]);
      count += heads.length;
    }
    for (const [receiver, deliveries] of offers) receiver?.makeRoom?.(deliveries);
  }

  #roomOn(receiver: OrderedReceiver | undefined): number {
    const { concurrency } = this.#options;
    const prefetch = receiver ? Math.min(receiver.prefetch, MOST_WAITING_IN_ORDER) : this.#options.prefetch;
    return Math.max(prefetch - concurrency, prefetch / 2);
  }

  /** How much of the prefetch they take, with the rest of their ordering keys. */
  #taken(waiters: Iterable<Waiter> = this.#waiters.keys()): number {
    let taken = 0;
    for (const { run } of waiters) taken += this.#sizeOf(run);
    return taken;
  }

  #sizeOf(run: EndpointRun): number {
    const { keys } = this.#options;
    return keys ? this.#headsOf(run).reduce((sum, job) => sum + 1 + keys.behind(job), 0) : run.jobs.length;
  }

  /** The first of each ordering key, among the messages that came from the broker. */
  #headsOf({ jobs }: EndpointRun): EndpointJob[] {
    const { keys } = this.#options;
    return jobs.filter((job) => !keys?.before(job) && !keys?.isApart?.(job));
  }
}

function isAsking({ jobs }: EndpointRun): boolean {
  return jobs.some(({ label }) => isRequest(label));
}

/** A request must stay where its caller can be told, and a message that has failed where its attempts are counted. */
function mayGoBack({ run, isForKey }: Waiter): boolean {
  const mustStay = ({ label, progress, delivery }: EndpointJob): boolean =>
    progress !== undefined || isRequest(label) || delivery.custody === "deleted";
  return isForKey && !run.jobs.some(mustStay);
}
