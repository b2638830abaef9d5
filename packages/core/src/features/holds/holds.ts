import { LRUCache } from "lru-cache";
import { cut } from "../../base/cut.js";
import { toError } from "../../base/errors.js";
import type { EndpointHealth } from "../../base/health.js";
import { sleep, within } from "../../base/wait.js";
import { storableError } from "../../message/copies.js";
import { HEADER } from "../../message/wire-headers.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { InterruptedError } from "../../receive/attempt/unit-of-work.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { Diversion, EndpointJob, Extension } from "../../receive/extension.js";
import { DROP, type Outcome, RELEASE, YIELD } from "../../receive/outcomes.js";
import { type Failure, PARK, type Setback, type Step } from "../../receive/recovery/decide.js";
import type { StoreTransaction } from "../../seam/store.js";
import { stuck, withHeldKeys } from "../ordering/order-health.js";
import type { OrderSettings } from "../ordering/order-options.js";
import type { Ordering } from "../ordering/ordering.js";
import { isReleaseNotice } from "../ordering/release-notice.js";
import type { TransactionalUnit } from "../transactions/transactional-unit.js";
import { afterFinish, afterRelease, admit, block, type Candidate, putOff } from "./decisions.js";
import { Drainer } from "./drainer.js";
import { type Decision, HoldBook } from "./hold-book.js";
import { type Standing, toStoredKey } from "./hold-state.js";
import { StoredDelivery } from "./stored-delivery.js";
import { nameOf, toContent } from "./waiting-message.js";

/** With `maxWaiting`, the bound on what waits in the store for one endpoint. */
const MAX_BYTES = 2 ** 30;
/** How long a new message waits for the last few stored ones, before it joins them. */
const WAIT_FOR_THE_REST = 5_000;
const WAIT_FOR_ROOM = 1_000;

/** What an ordered saga tells of its messages. */
export interface Starts {
  isStart(type: string | undefined): boolean;
  /** Whether a message failed for coming before its start. */
  isEarly(error: Error): boolean;
}

export interface HoldsOptions extends EndpointServices {
  readonly order: OrderSettings;
  readonly ordering: Ordering;
  readonly unit: TransactionalUnit;
  readonly starts: Starts | undefined;
}

/**
 * Lets a parked message hold its key, and keeps the later ones in the store until they may run. Each handler's
 * transaction reads its key's hold as it begins, so what this process remembers only saves work.
 */
export class Holds {
  readonly extension: Extension;
  readonly drainer: Drainer;
  readonly #options: HoldsOptions;
  readonly #book: HoldBook;
  /** Keys that were held when last seen. */
  readonly #known = new LRUCache<string, true>({ maxSize: 10_000, sizeCalculation: () => 1 });
  readonly #stored = new WeakSet<Incoming>();
  /** The messages whose transaction found a hold, which their commit may end. */
  readonly #underHold = new WeakSet<Incoming>();
  readonly #haveWaited = new WeakSet<EndpointJob>();
  /** The failures that the store has heard of, and those among them that must end in parking. */
  readonly #recorded = new WeakSet<Setback>();
  readonly #mustPark = new WeakSet<Setback>();
  readonly #holding = new WeakSet<EndpointJob>();
  /** The jobs that cannot be put in the store. */
  readonly #stuck = new Map<EndpointJob, { reason: string; since: Date; tries: number }>();

  constructor(options: HoldsOptions) {
    const { endpoint, unit, clock, ordering } = options;
    const { link } = unit;
    this.#options = options;
    this.#book = new HoldBook(endpoint.name, (request) => link.call(() => request(link.driver.holds)), clock);
    this.drainer = new Drainer(this.#book, clock, link.driver.holds);
    ordering.keys.isExempt = (job) => job.delivery instanceof StoredDelivery;
    unit.guard = {
      holds: (members) => ({
        endpoint: endpoint.name,
        keys: members.flatMap(({ key }) => (key === undefined ? [] : toStoredKey(key))),
      }),
      check: (members, transaction) => this.#check(members, transaction),
      committed: (members) => this.#committed(members),
    };
    this.extension = {
      beforeAttempt: ({ jobs }) =>
        jobs.length === 1 ? this.#beforeAttempt(jobs[0] as EndpointJob) : undefined,
      recover: (...failure) => this.#recover(...failure),
      parkedHeaders: (job) => (this.#holding.has(job) ? { [HEADER.holds]: nameOf(job.label) } : undefined),
      settled: (job) => void this.#stuck.delete(job as EndpointJob),
      health: (health) => this.#amend(health),
    };
  }

  /** Whether its key may be held. The store must then be asked about it alone. */
  concerns({ delivery, label: { key, message } }: EndpointJob): boolean {
    if (key === undefined) return false;
    if (delivery instanceof StoredDelivery || HEADER.holds in message.headers) return true;
    return this.#known.size > 0 && this.#known.has(key);
  }

  /** Lets the key move on, and leaves its message parked. Says whether it was held. */
  async release(key: string): Promise<boolean> {
    const wasHeld = await this.#book.change(key, undefined, (standing) => afterRelease(standing));
    this.drainer.start(key);
    return wasHeld;
  }

  #beforeAttempt(job: EndpointJob): Diversion | Promise<Diversion> {
    if (job.delivery instanceof StoredDelivery) return void this.#stored.add(job.label);
    if (!this.concerns(job)) return undefined;
    return this.#orLater(job, () =>
      isReleaseNotice(job.label.message) ? this.#obey(job) : this.#admit(job),
    );
  }

  async #obey({ label }: EndpointJob): Promise<Outcome> {
    await this.#decide(label, (standing, { name }) => afterRelease(standing, name));
    this.drainer.start(label.key as string);
    return DROP;
  }

  /** A message that is stored is dropped and not completed, so that nothing remembers it as finished. */
  async #admit(job: EndpointJob): Promise<Outcome | undefined> {
    const { clock, ordering, order } = this.#options;
    const key = job.label.key as string;
    const rest = this.#haveWaited.has(job) ? undefined : this.drainer.endOf(key);
    const situation = { hasRoom: this.#hasRoom, mayWait: rest !== undefined };
    const verdict = await this.#decide(job.label, (standing, message) => admit(standing, message, situation));
    if (verdict.kind === "free") this.#known.delete(key);
    if (verdict.kind !== "full") this.#stuck.delete(job);
    switch (verdict.kind) {
      case "free":
      case "run":
        if (verdict.kind === "run") this.drainer.wake();
        return job.isUnwanted ? YIELD : undefined;
      case "stored":
        this.#known.set(key, true);
        return DROP;
      case "wait":
        this.#haveWaited.add(job);
        return {
          kind: "postpone",
          wait: (signal) => within(clock, WAIT_FOR_THE_REST, rest as Promise<void>, signal),
        };
      case "full": {
        const reason = `The store has no room for more of the key ${JSON.stringify(key)}, since ${order.maxWaiting} messages or 1 GiB may wait there (maxWaiting). The rest stay on the broker`;
        this.#noteStuck(job, reason);
        // What would end the hold must not wait behind the messages that are waiting for that.
        const { blocker } = verdict;
        if (blocker)
          ordering.keys.promote(
            job,
            ({ label }) => (label as Incoming).message.headers[HEADER.holds] === blocker,
          );
        return { kind: "postpone", wait: (signal) => sleep(clock, WAIT_FOR_ROOM, signal) };
      }
    }
  }

  #check(members: readonly Incoming[], { turns, duplicates }: StoreTransaction): void {
    let mustWait = false;
    for (const member of members) {
      const { key, idempotencyKey } = member;
      const turn = key === undefined || turns.size === 0 ? undefined : turns.get(toStoredKey(key));
      if (turn === undefined && !this.#stored.has(member)) continue;
      this.#underHold.add(member);
      this.#known.set(key as string, true);
      mustWait ||= turn !== nameOf(member) && !duplicates.has(idempotencyKey);
      if (mustWait && this.#stored.has(member)) throw new OvertakenError();
    }
    if (mustWait) throw new InterruptedError(new Error("Its key is held"), async () => {});
  }

  /** If this fails, the next attempt finds the message in the inbox, and comes here again. */
  #committed(members: readonly Incoming[]): Promise<unknown> | undefined {
    if (!members.some((member) => this.#underHold.has(member))) return undefined;
    const finishing = members
      .filter((member) => this.#underHold.has(member))
      .map((each) => this.#finish(each));
    return Promise.all(finishing).catch((error: unknown) => {
      const { link } = this.#options.unit;
      throw new InterruptedError(toError(error), (signal) => link.recover(5, signal));
    });
  }

  async #finish(label: Incoming): Promise<void> {
    await this.#decide(label, afterFinish);
    this.drainer.start(label.key as string);
  }

  /** The store hears of a failure first, and then the step that was chosen is chosen again and taken. */
  #recover(step: Step, failure: Failure, job: EndpointJob, setback: Setback): Step {
    const { starts, ordering } = this.#options;
    if (step.action === "retry-later" && this.#mustPark.has(setback)) return PARK;
    if (job.label.key === undefined || this.#recorded.has(setback)) return step;
    const first = (tell: () => Promise<Outcome | void>): Step => ({
      action: "extension",
      take: async () => {
        const outcome = await this.#orLater(job, tell);
        if (!outcome) this.#recorded.add(setback);
        return outcome ?? failure;
      },
    });
    if (setback.error instanceof OvertakenError) return { action: "extension", take: async () => RELEASE };
    const isEarly = starts?.isEarly(setback.error) ?? false;
    if (step.action === "retry-later" && isEarly) return first(() => this.#putOff(job, setback, step.delay));
    if (step.action === "discard" && this.concerns(job)) return first(() => this.#finish(job.label));
    if (step.action !== "park" || ordering.failed.skipped(job)) return step;
    return first(() => this.#block(job, setback, isEarly));
  }

  async #putOff(job: EndpointJob, setback: Setback, delay: number): Promise<Outcome | void> {
    const { label, about } = job;
    const hasRoom = this.#hasRoom;
    const verdict = await this.#decide(label, (standing, message) =>
      putOff(standing, message, { delay, hasRoom }),
    );
    if (verdict === "full") return undefined;
    if (verdict === "not-its-turn") return this.#behind(job);
    if (verdict === "parked") {
      this.#mustPark.add(setback);
      return this.#block(job, setback, true);
    }
    this.#known.set(label.key as string, true);
    this.#options.reporter.emit("retried", {
      ...about,
      attempt: setback.attempt,
      delay,
      error: setback.error,
    });
    this.drainer.wake();
    return job.delivery instanceof StoredDelivery ? RELEASE : DROP;
  }

  async #block(job: EndpointJob, { error }: Setback, isEarly: boolean): Promise<Outcome | void> {
    const { order, reporter } = this.#options;
    const { label, about } = job;
    const key = label.key as string;
    const holds = order.afterFailure === "hold";
    if (!holds && !this.concerns(job)) return undefined;
    const { name, message: text } = storableError(label, error);
    const brief = { name: cut(name, 100), message: cut(text, 500) };
    const failure = {
      id: cut(label.id, 255),
      type: label.type && cut(label.type, 255),
      error: brief,
      isEarly,
      holds,
    };
    const verdict = await this.#decide(label, (standing, message) => block(standing, message, failure));
    if (verdict === "not-its-turn") return this.#behind(job);
    this.#stuck.delete(job);
    if (verdict === "park-only") return undefined;
    this.#holding.add(job);
    this.#known.set(key, true);
    reporter.emit("keyHeld", { ...about, key, error });
    return undefined;
  }

  /** It failed before its transaction could tell it that its key is held. */
  #behind(job: EndpointJob): Outcome {
    this.#known.set(job.label.key as string, true);
    return job.delivery instanceof StoredDelivery ? RELEASE : YIELD;
  }

  #decide<Answer>(
    label: Incoming,
    decide: (standing: Standing, message: Candidate) => Decision<Answer>,
  ): Promise<Answer> {
    const name = nameOf(label);
    const isStart = this.#options.starts?.isStart(label.type) ?? false;
    const message = {
      name,
      isStart,
      inboxKey: label.idempotencyKey,
      isStored: this.#stored.has(label),
      toWaiting: () => ({ name, isStart, content: toContent(label) }),
    };
    return this.#book.change(label.key as string, message, (standing) => decide(standing, message));
  }

  /** A job that the store cannot be asked about keeps its place, and comes again. */
  async #orLater(job: EndpointJob, work: () => Promise<Outcome | void>): Promise<Outcome | undefined> {
    try {
      return (await work()) ?? undefined;
    } catch (error) {
      const tries = this.#noteStuck(job, `The store cannot keep a key's hold: ${toError(error).message}`);
      const { link } = this.#options.unit;
      return { kind: "postpone", wait: (signal) => link.recover(tries, signal) };
    }
  }

  get #hasRoom(): boolean {
    const { waiting, bytes } = this.#book.totals;
    return waiting < this.#options.order.maxWaiting && bytes < MAX_BYTES;
  }

  #noteStuck(job: EndpointJob, reason: string): number {
    const { since = new Date(this.#options.clock.now()), tries = 0 } = this.#stuck.get(job) ?? {};
    if (!job.isSettled) this.#stuck.set(job, { reason, since, tries: tries + 1 });
    return tries + 1;
  }

  #amend(health: EndpointHealth): EndpointHealth {
    const [first] = this.#stuck.values();
    const { trouble } = this.drainer;
    if (first) health = stuck(health, first.reason, first.since);
    if (trouble)
      health = stuck(health, `The held keys cannot be read: ${trouble.error.message}`, trouble.since);
    return withHeldKeys(health, this.#book.listed, this.#book.totals.blocked);
  }
}

/** A stored message has lost its turn, and goes back to the store. */
class OvertakenError extends InterruptedError {
  constructor() {
    super(new Error("Another process has taken over its key"), async () => {});
  }
}
