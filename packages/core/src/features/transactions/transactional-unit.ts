import type { Incoming } from "../../receive/attempt/incoming.js";
import {
  ALREADY_DONE,
  InterruptedError,
  type UnitOfWork,
  type Work,
} from "../../receive/attempt/unit-of-work.js";
import { StoreError } from "../../base/errors.js";
import { LazySignal } from "../../base/lazy-signal.js";
import type { Reporter } from "../../base/reporter.js";
import type { Telemetry } from "../telemetry/telemetry.js";
import type { Relay } from "./outbox/relay.js";
import { fromKeptReply, toKeptReply } from "./outbox/stored-message.js";
import { StuckHandlerError } from "../../receive/recovery/attempt-errors.js";
import type { HoldCheck } from "../../seam/holds.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { OutboxMessage } from "../../seam/outbox.js";
import type { StoreTransaction } from "../../seam/store.js";
import type { TimerChange } from "../../seam/timers.js";
import { AttemptTimers } from "./attempt-timers.js";
import { type AttemptTransaction, standingSends } from "./standing-sends.js";
import type { StoreLink } from "./store-link.js";
import type { TransactionSlots } from "./transaction-slots.js";

/** A message that keeps losing its connection to a working database is the cause, and so spends attempts. */
const MAX_FREE_LOSSES = 5;

/** What the endpoints of one store share. */
export interface StoreServices {
  readonly link: StoreLink;
  readonly slots: TransactionSlots;
  readonly relay: Relay;
  readonly reporter: Reporter;
  readonly telemetry: Telemetry | undefined;
}

/** What an attempt does in its transaction. It gives the sends. */
type Perform = (transaction: AttemptTransaction) => Promise<readonly OutgoingMessage[]>;

/** Has a say in which messages a transaction may run. */
export interface Guard {
  /** The holds to read as the transaction begins. */
  holds(members: readonly Incoming[]): HoldCheck;
  /** Throws if the handler must not run. */
  check(members: readonly Incoming[], transaction: StoreTransaction): void;
  /** The members are in the inbox, by this commit or an earlier one. A rejection fails the attempt. */
  committed(members: readonly Incoming[]): Promise<unknown> | undefined;
}

/** Hears what the transactions of an endpoint do. No member may throw. */
export interface Witness {
  /** The handler has succeeded, and these are about to be committed with its writes. */
  committing(
    work: Work,
    transaction: StoreTransaction,
    sends: readonly OutgoingMessage[],
    timers: readonly TimerChange[],
  ): void;
  /** Says which instance a message is for, and again once its step has succeeded, with what that did. */
  sagaStep(
    incoming: Incoming,
    move: { readonly key: string; readonly started?: boolean; readonly completed?: boolean },
  ): void;
}

/** How far one attempt has come. */
interface Progress {
  performing?: Promise<unknown>;
  sends?: number;
}

/** Makes each attempt one transaction: the inbox row, the handler's writes, and its sends. */
export class TransactionalUnit implements UnitOfWork {
  guard: Guard | undefined;
  witness: Witness | undefined;
  readonly #services: StoreServices;
  /** For each delivery since the last outage: its interruptions, those that came after the begin, and full disks. */
  readonly #interruptions = new WeakMap<Incoming, { all: number; losses: number; full: number }>();
  #hasWarned = false;

  constructor(services: StoreServices) {
    this.#services = services;
  }

  get link(): StoreLink {
    return this.#services.link;
  }

  get outage(): Error | undefined {
    return this.#services.link.status.cause;
  }

  async run(
    work: Work,
    perform: Perform = (transaction) => {
      const { duplicates, savepoint } = transaction.store;
      return standingSends(work, transaction, { done: duplicates, savepoint });
    },
  ): Promise<readonly OutgoingMessage[] | typeof ALREADY_DONE> {
    const { link, slots, relay } = this.#services;
    const progress: Progress = {};
    const nameless = work.members.find(({ trackingKey }) => trackingKey === undefined);
    if (nameless) this.#warnOfNoIdentity(nameless);
    const first = work.members[0] as Incoming;
    const turn = slots.take(first.endpoint, work.shutdown);
    if (turn) await turn;
    try {
      await this.#transact(work, perform, progress);
      slots.give(first.endpoint);
    } catch (error) {
      slots.give(first.endpoint);
      // The transaction has ended, but the next attempt must not start beside this one's handler.
      await progress.performing?.catch((late: unknown) => {
        if (late instanceof StuckHandlerError) throw late;
      });
      throw this.#blame(error, first, progress);
    }
    if (this.#interruptions.get(first)?.full) link.foundRoom();
    if (progress.sends) relay.wake();
    const told = this.guard?.committed(work.members);
    if (told) await told;
    return progress.performing ? [] : ALREADY_DONE;
  }

  async findReply(incoming: Incoming): Promise<OutgoingMessage | undefined> {
    const { link } = this.#services;
    const kept = await link.call(() => link.driver.findReply(incoming.idempotencyKey));
    return kept && fromKeptReply(kept);
  }

  async #transact(work: Work, perform: Perform, progress: Progress): Promise<void> {
    const { link, relay } = this.#services;
    if (link.outage) throw new StoreError("unavailable", link.outage.message, { cause: link.outage });
    const keys = work.members.map(({ idempotencyKey }) => idempotencyKey);
    let timers: AttemptTimers | undefined;
    let needsRelay: StoreTransaction["needsRelay"];
    const unlessDone = async (transaction: StoreTransaction): Promise<OutboxMessage[]> => {
      this.guard?.check(work.members, transaction);
      if (transaction.duplicates.size === keys.length) return [];
      const undoneMarks = (): Promise<ReadonlySet<number>> => link.call(transaction.undoneMarks);
      timers = new AttemptTimers(link, relay.broker, transaction);
      const sends = await (progress.performing = perform({ link, store: transaction, undoneMarks, timers }));
      const changes = [...timers.changes].map(([name, timer]) => ({ name, timer }));
      if (changes.length > 0) transaction.changeTimers(changes);
      progress.sends = sends.length + changes.filter(({ timer }) => timer).length;
      const stored = sends.map((message) => relay.broker.rowOf(message));
      const reply = stored.find((_, index) => sends[index]?.isReply);
      if (reply) transaction.keepReply(work.incoming.idempotencyKey, toKeptReply(reply));
      this.witness?.committing(work, transaction, sends, [...timers.cancelled, ...changes]);
      transaction.acknowledge?.(work.deliveries);
      if (changes.length === 0) ({ needsRelay } = transaction);
      return stored;
    };

    // The timeout rolls back at once, which frees the locks and may be all that a stuck statement needs.
    const abandon = new LazySignal();
    const signals = [work.shutdown, work.abort];
    const onAbort = (): void => abandon.abort((work.abort.reason ?? work.shutdown.reason) as Error);
    for (const signal of signals) signal.addEventListener("abort", onAbort);
    try {
      work.shutdown.throwIfAborted();
      await link.transaction(keys, unlessDone, abandon, this.guard?.holds(work.members));
      if (needsRelay?.() === false) progress.sends = 0;
    } finally {
      for (const signal of signals) signal.removeEventListener("abort", onAbort);
      // After a rollback, the timer may be due.
      if (timers?.hasCancelled) relay.wake();
    }
  }

  /** After a commit with no answer, the next attempt finds out from the inbox. */
  #blame(error: unknown, incoming: Incoming, { performing, sends }: Progress): unknown {
    if (!(error instanceof StoreError) || error.outcome === "broken") return error;
    const { link, relay } = this.#services;
    const count = this.#interruptions.get(incoming) ?? { all: 0, losses: 0, full: 0 };
    this.#interruptions.set(incoming, count);
    if ("isFull" in error)
      return new InterruptedError(error, (signal) => link.waitForRoom(error, ++count.full, signal));
    if (performing && error.outcome !== "conflict" && ++count.losses > MAX_FREE_LOSSES) return error;
    return new InterruptedError(error, async (signal) => {
      if (await link.recover(++count.all, signal)) this.#interruptions.delete(incoming);
      if (sends) relay.wake();
    });
  }

  #warnOfNoIdentity({ endpoint }: Incoming): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const what = `Endpoint "${endpoint}" got a message with no identity, which cannot be deduplicated: a redelivery would take effect again. Set tracking.identify`;
    this.#services.reporter.critical("no-identity", endpoint, what);
  }
}
