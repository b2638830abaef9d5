import { randomUUID } from "node:crypto";
import type { Clock } from "../../base/clock.js";
import { toError } from "../../base/errors.js";
import { GAVE_UP, sleep, within } from "../../base/wait.js";
import type { HoldDriver } from "../../seam/holds.js";
import type { Receiver, ReceiverListener, Settlement } from "../../seam/receiver.js";
import { EarlierTurns } from "./earlier-turns.js";
import type { HoldBook } from "./hold-book.js";
import { amended, LEASE, nextToRun, unblocked } from "./hold-state.js";
import { StoredDelivery, type Taking, withStoredDeliveries } from "./stored-delivery.js";
import { fromContent } from "./waiting-message.js";

const POLL_INTERVAL = 2_000;
/** Each has one message in memory, or a batch's worth. */
export const MAX_KEYS = 100;
/** The keys that are being run divide this between them, or the largest batch if that is more. Each gets a message. */
const SHARED = { messages: 1_000, bytes: 16 * 2 ** 20 };
/** One kill says nothing about a batch. After this many in a row, its messages run alone, to find the guilty one. */
const CRASHES_TO_SPLIT = 2;
/** How long the keys that are being run may all stand still, while others are due. */
const STALLED_AFTER = 60_000;

/**
 * Feeds the pump with the messages that wait in the store, one of each key at a time, or as many as a batch holds. It
 * runs only while the endpoint has a receiver, and delivers through that one's listener, so a pause or a close treats
 * them like the broker's.
 */
export class Drainer {
  /** Why the store's messages cannot be reached, while that is so. */
  trouble: { readonly error: Error; readonly since: Date } | undefined;
  readonly #book: HoldBook;
  readonly #clock: Clock;
  readonly #driver: HoldDriver;
  readonly #largestBatch: number;
  readonly #earlierTurns: EarlierTurns;
  readonly #owner = randomUUID();
  /** The keys that are being run, each until it has no message that may run. */
  readonly #active = new Map<string, Promise<void>>();
  #listener: ReceiverListener | undefined;
  #unsettled = 0;
  #hasSurveyed = false;
  #troubledUntil = -Infinity;
  /** Whether the last survey found a key due that there was no room for. */
  #isCrowded = false;
  #lastTaken = 0;
  #nap = new AbortController();

  constructor(
    book: HoldBook,
    clock: Clock,
    driver: HoldDriver,
    { largestBatch, pace }: Readonly<Record<"largestBatch" | "pace", number>>,
  ) {
    this.#earlierTurns = new EarlierTurns(book, clock, pace);
    this.#largestBatch = largestBatch;
    this.#book = book;
    this.#clock = clock;
    this.#driver = driver;
  }

  /** Since when due keys have waited for others that do not move, as when each of those waits for a retry. */
  get stalledSince(): Date | undefined {
    const time = this.#clock.monotonic() - this.#lastTaken;
    const isStalled = this.#listener && this.#isCrowded && time >= STALLED_AFTER;
    return isStalled ? new Date(this.#clock.now() - time) : undefined;
  }

  async attach(receiver: Receiver, listener: ReceiverListener): Promise<Receiver> {
    // A process that has just connected must not report health before it knows what is held.
    if (!this.#hasSurveyed) await this.#book.survey(0).catch((error: unknown) => this.#failed(error));
    this.#hasSurveyed = true;
    this.#listener = listener;
    void this.#poll(listener);
    const detach = (): void => {
      if (this.#listener === listener) this.#listener = undefined;
      this.wake();
    };
    return {
      ordered: receiver.ordered && withStoredDeliveries(receiver.ordered, () => this.#unsettled),
      stop: () => (detach(), receiver.stop()),
      close: () => (detach(), receiver.close()),
    };
  }

  /** Resolves when the key has nothing more to run, if it is being run now. */
  endOf(key: string): Promise<void> | undefined {
    return this.#active.get(key);
  }

  /** Runs the key's messages, if their time has come. */
  start(key: string): void {
    if (this.#active.has(key) || this.#active.size >= MAX_KEYS || !this.#listener) return;
    const failed = (error: unknown): void => {
      if (!this.trouble) this.wake();
      this.#failed(error);
      // The key is tried again when its lease ends, and a survey that works meanwhile proves nothing.
      this.#troubledUntil = this.#clock.monotonic() + LEASE + POLL_INTERVAL;
    };
    const ended = (): void => {
      this.#active.delete(key);
      if (!this.trouble) this.wake();
    };
    this.#active.set(key, this.#drain(key).catch(failed).then(ended));
  }

  /** Something is due at another time than was thought. */
  wake(): void {
    this.#nap.abort();
  }

  async #poll(listener: ReceiverListener): Promise<void> {
    const unwatch = this.#driver.watch?.(() => this.wake());
    while (this.#listener === listener) {
      const { signal } = (this.#nap = new AbortController());
      let delay = POLL_INTERVAL;
      try {
        const { due, nextDue = Infinity } = await this.#book.survey(2 * MAX_KEYS);
        const isQuiet = unwatch && !this.trouble;
        if (this.#clock.monotonic() >= this.#troubledUntil) this.trouble = undefined;
        for (const key of due) this.start(key);
        if (nextDue !== Infinity)
          void this.#earlierTurns.review(() => !!this.#listener).then((hasMoved) => hasMoved && this.wake());
        this.#isCrowded = due.some((key) => !this.#active.has(key));
        delay = Math.min(nextDue, isQuiet && due.length === 0 ? Infinity : POLL_INTERVAL);
      } catch (error) {
        this.#failed(error);
      }
      await sleep(this.#clock, delay, signal);
    }
    unwatch?.();
  }

  async #drain(key: string): Promise<void> {
    await this.#endIfReplayed(key);
    for (let taking; this.#listener && (taking = await this.#take(key));) {
      this.#lastTaken = this.#clock.monotonic();
      const settling = (await this.#fetch(taking)).map((delivery) => this.#deliver(delivery));
      const ended = Promise.allSettled(settling);
      while ((await within(this.#clock, LEASE / 3, ended)) === GAVE_UP) void this.#renew(key);
      if ((await Promise.all(settling)).some(({ kind }) => kind === "release")) await sleep(this.#clock, 0);
    }
  }

  /** The message that was taken, and those behind it that may share its batch. */
  async #fetch({ deferrals, ...first }: Taking & { deferrals: number }): Promise<StoredDelivery[]> {
    const share = (all: number): number => Math.ceil(all / Math.max(1, this.#active.size));
    const most = first.isAlone ? 1 : this.#largestBatch;
    const messages = Math.min(most, share(Math.max(most, SHARED.messages)));
    const found = await this.#book.fetch(first.key, first.name, { messages, bytes: share(SHARED.bytes) });
    const lastFirst: StoredDelivery[] = [];
    for (const { name, content } of found.toReversed()) {
      const taking = name === first.name ? first : { ...first, name, takes: 1, isFollower: true };
      const message = fromContent(content, taking.isFollower ? 0 : deferrals);
      lastFirst.push(new StoredDelivery(this.#book, taking, message, lastFirst.at(-1)));
    }
    return lastFirst.reverse();
  }

  #deliver(delivery: StoredDelivery): Promise<Settlement> {
    this.#unsettled++;
    if (this.#listener) this.#listener.deliver(delivery);
    else delivery.settle({ kind: "release" }).catch(() => {});
    return delivery.settled.finally(() => this.#unsettled--);
  }

  /** A transport may acknowledge with the commit, and then no redelivery follows a crash to end the hold. */
  async #endIfReplayed(key: string): Promise<void> {
    const inboxKey = await this.#book.change(key, undefined, ({ state }) => [state.parked?.replay]);
    if (inboxKey === undefined) return;
    await this.#book.change(key, { name: "", inboxKey }, (standing) =>
      standing.isFinished && standing.state.parked?.replay === inboxKey
        ? [undefined, unblocked(standing)]
        : [undefined],
    );
  }

  /** Takes the next message, or else puts the hold to rest. */
  #take(key: string): Promise<(Taking & { deferrals: number }) | undefined> {
    const owner = this.#owner;
    return this.#book.change(key, undefined, (standing) => {
      const { hold, state } = standing;
      if (!hold || (hold.dueIn !== 0 && state.owner !== owner)) return [undefined];
      const name = nextToRun(standing);
      if (name === undefined) {
        const resting = amended(standing, {
          owner: undefined,
          dueIn: state.parked?.replay === undefined ? undefined : LEASE,
        });
        return [undefined, state.parked ? resting : { record: undefined }];
      }
      const takes = (state.takes ?? 0) + 1;
      const deferrals = name === standing.first ? (state.deferrals ?? 0) : 0;
      const hasCrashed = takes > CRASHES_TO_SPLIT && this.#largestBatch > 1;
      const suspects =
        state.suspects ?? (hasCrashed ? Math.min(this.#largestBatch, hold.waiting) : undefined);
      const isAlone = Boolean(suspects ?? state.parked ?? state.awaitsStart);
      return [
        { key, name, owner, takes, deferrals, isAlone, isFollower: false },
        amended(standing, { turn: name, owner, takes, suspects, dueIn: LEASE }),
      ];
    });
  }

  /** If the lease runs out, the inbox and the hold's turn still keep two processes from both committing. */
  async #renew(key: string): Promise<void> {
    await this.#book
      .change(key, undefined, (standing) =>
        standing.state.owner === this.#owner ? [undefined, amended(standing, { dueIn: LEASE })] : [undefined],
      )
      .catch(() => {});
  }

  #failed(error: unknown): void {
    this.trouble = { error: toError(error), since: this.trouble?.since ?? new Date(this.#clock.now()) };
  }
}
