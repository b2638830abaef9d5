import { toError } from "../../base/errors.js";
import { sleep, within } from "../../base/wait.js";
import { HEADER } from "../../message/wire-headers.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { InterruptedError } from "../../receive/attempt/unit-of-work.js";
import type { Diversion, EndpointJob, EndpointRun, Extension } from "../../receive/extension.js";
import { DROP, type Outcome, RELEASE, YIELD } from "../../receive/outcomes.js";
import type { StoreTransaction } from "../../seam/store.js";
import { isReleaseNotice } from "../ordering/release-notice.js";
import { afterRelease, admit } from "./decisions.js";
import type { Drainer } from "./drainer.js";
import { HoldDesk, type HoldsOptions, OvertakenError } from "./hold-desk.js";
import { HoldRecovery } from "./hold-recovery.js";
import { toStoredKey } from "./hold-state.js";
import { StoredDelivery } from "./stored-delivery.js";
import { nameOf } from "./waiting-message.js";

/** How long a new message waits for the last few stored ones, before it joins them. */
const WAIT_FOR_THE_REST = 5_000;
const WAIT_FOR_ROOM = 1_000;

/**
 * Lets a parked message hold its key, and keeps the later ones in the store until they may run. Each handler's
 * transaction reads its key's hold as it begins, so what this process remembers only saves work.
 */
export class Holds {
  readonly extension: Extension;
  readonly drainer: Drainer;
  readonly #options: HoldsOptions;
  readonly #desk: HoldDesk;
  /** The messages whose transaction found a hold, which their commit may end. */
  readonly #underHold = new WeakSet<Incoming>();
  readonly #haveWaited = new WeakSet<EndpointJob>();

  constructor(options: HoldsOptions) {
    const { endpoint, unit, ordering } = options;
    this.#options = options;
    this.#desk = new HoldDesk(options);
    this.drainer = this.#desk.drainer;
    const recovery = new HoldRecovery(options, this.#desk);
    ordering.keys.isApart = (job) => job.delivery instanceof StoredDelivery;
    unit.guard = {
      holds: (members) => ({
        endpoint: endpoint.name,
        keys: members.filter(({ key }) => key !== undefined).map(({ key }) => toStoredKey(key as string)),
      }),
      check: (members, transaction) => this.#check(members, transaction),
      committed: (members) => this.#committed(members),
    };
    this.extension = {
      beforeAttempt: (run) => this.#beforeAttempt(run),
      recover: (...failure) => recovery.recover(...failure),
      parkedHeaders: (job) => recovery.parkedHeaders(job),
      settled: (job) => this.#desk.clearStuck(job as EndpointJob),
      health: (health) => this.#desk.amend(health),
    };
  }

  /** Whether it must not join a batch, since its key may be held against it. */
  runsAlone(job: EndpointJob): boolean {
    return job.delivery instanceof StoredDelivery ? job.delivery.isAlone : this.#desk.concerns(job);
  }

  /** Whether it can wait in the store for its rate limit. One that has had an attempt here would lose the count. */
  mayStore(job: EndpointJob): boolean {
    return job.label.key !== undefined && !job.progress && this.#desk.hasRoom && !this.#desk.concerns(job);
  }

  /** Lets the key move on, and leaves its message parked. Says whether it was held. */
  async release(key: string): Promise<boolean> {
    const wasHeld = await this.#desk.book.change(key, undefined, (standing) => afterRelease(standing));
    this.drainer.start(key);
    return wasHeld;
  }

  #beforeAttempt({ jobs }: EndpointRun): Diversion | Promise<Diversion> {
    for (const { delivery, label } of jobs)
      if (delivery instanceof StoredDelivery) this.#desk.stored.set(label, delivery);
    if (jobs.length > 1) return undefined;
    const job = jobs[0] as EndpointJob;
    if (job.delivery instanceof StoredDelivery) return job.delivery.hasLostTurn ? RELEASE : undefined;
    if (!this.#desk.concerns(job)) return undefined;
    return this.#desk.orLater(job, () =>
      isReleaseNotice(job.label.message) ? this.#obey(job) : this.#admit(job),
    );
  }

  async #obey({ label }: EndpointJob): Promise<Outcome> {
    await this.#desk.decide(label, (standing, { name }) => afterRelease(standing, name));
    this.drainer.start(label.key as string);
    return DROP;
  }

  /** A message that is stored is dropped and not completed, so that nothing remembers it as finished. */
  async #admit(job: EndpointJob): Promise<Outcome | undefined> {
    const { clock, ordering, order, starts } = this.#options;
    const key = job.label.key as string;
    const isBacklog = ordering.keys.behind(job) > 0;
    const rest = this.#haveWaited.has(job) ? undefined : this.drainer.endOf(key);
    const situation = { hasRoom: this.#desk.hasRoom, mayWait: rest !== undefined, isBacklog };
    const verdict = await this.#desk.decide(job.label, (standing, message) =>
      admit(standing, message, situation),
    );
    if (verdict.kind === "free") this.#desk.known.delete(key);
    if (verdict.kind !== "full") this.#desk.clearStuck(job);
    switch (verdict.kind) {
      case "free":
      case "run":
        if (verdict.kind === "run") this.drainer.wake();
        return job.isUnwanted ? YIELD : undefined;
      case "stored":
        this.#desk.known.set(key, true);
        return DROP;
      case "wait":
        this.#haveWaited.add(job);
        return {
          kind: "postpone",
          wait: (signal) => within(clock, WAIT_FOR_THE_REST, rest as Promise<void>, signal),
        };
      case "full": {
        const reason = `The store has no room for more of the key ${JSON.stringify(key)}, since ${order.maxWaiting} messages (ordered.maxWaiting) or ${order.maxWaitingBytes} bytes (ordered.maxWaitingBytes) may wait there. The rest stay on the broker. If they keep a replay or a discard from arriving, raise the bound`;
        this.#desk.noteStuck(job, reason);
        // What would end the hold must not wait behind the messages that are waiting for that.
        const { blocker, needsStart } = verdict;
        const endsHold = ({ message, type }: Incoming): boolean =>
          (blocker !== undefined && message.headers[HEADER.holds] === blocker) ||
          (needsStart && starts?.isStart(type) === true);
        ordering.keys.promote(job, ({ label }) => endsHold(label as Incoming));
        return { kind: "postpone", wait: (signal) => sleep(clock, WAIT_FOR_ROOM, signal) };
      }
    }
  }

  #check(members: readonly Incoming[], { turns, duplicates }: StoreTransaction): void {
    let mustWait = false;
    /** The keys whose turn a stored member has. It covers the stored members behind that one. */
    const led = new Set<string | undefined>();
    for (const member of members) {
      const { key, idempotencyKey } = member;
      const turn = key === undefined || turns.size === 0 ? undefined : turns.get(toStoredKey(key));
      const stored = this.#desk.stored.get(member);
      if (stored ? led.has(key) : turn === undefined) continue;
      this.#underHold.add(member);
      this.#desk.known.set(key as string, true);
      if (turn === nameOf(member)) {
        if (stored) led.add(key);
      } else if (!duplicates.has(idempotencyKey)) {
        stored?.loseTurn();
        if (stored) throw new OvertakenError();
        mustWait = true;
      }
    }
    if (mustWait) throw new InterruptedError(new Error("Its key is held"), async () => {});
  }

  /** If this fails, the next attempt finds the message in the inbox, and comes here again. */
  #committed(members: readonly Incoming[]): Promise<unknown> | undefined {
    if (!members.some((member) => this.#underHold.has(member))) return undefined;
    const finishing = members
      .filter((member) => this.#underHold.has(member))
      .map((each) => this.#desk.finish(each));
    return Promise.all(finishing).catch((error: unknown) => {
      const { link } = this.#options.unit;
      throw new InterruptedError(toError(error), (signal) => link.recover(5, signal));
    });
  }
}
