import type { RawMessage } from "../../seam/messages.js";
import type { Delivery, OrderedReceiver, Settlement } from "../../seam/receiver.js";
import type { HoldBook } from "./hold-book.js";
import { amended, LEASE, type Standing } from "./hold-state.js";

/** A waiting message that a process has taken. */
export interface Taking {
  readonly key: string;
  readonly name: string;
  /** Names the process. */
  readonly owner: string;
  /** From 1. */
  readonly takes: number;
  /** Whether it was taken behind another, which hands it the key's turn on leaving the store. */
  readonly isFollower: boolean;
  /** Whether it must not join a batch. */
  readonly isAlone: boolean;
}

/** A message that comes from the store, and that the pump takes for one of the broker's. */
export class StoredDelivery implements Delivery {
  readonly message: RawMessage;
  readonly identity = undefined;
  readonly redelivered: boolean;
  readonly deliveryCount: number;
  readonly custody = "holds";
  /** Resolves when the store has the settlement, and rejects if it may not. */
  readonly settled: Promise<Settlement>;
  readonly #book: HoldBook;
  readonly #taking: Taking;
  /** The next of its key, if that was taken with it. */
  readonly #next: StoredDelivery | undefined;
  #hasLostTurn = false;
  #settle: ((settlement: Promise<Settlement>) => void) | undefined;
  /** The mark that it has left. */
  #mark: string | undefined;

  constructor(book: HoldBook, taking: Taking, message: RawMessage, next: StoredDelivery | undefined) {
    this.#next = next;
    this.#book = book;
    this.#taking = taking;
    this.message = message;
    this.redelivered = taking.takes > 1;
    this.deliveryCount = taking.takes;
    this.settled = new Promise((resolve) => (this.#settle = resolve));
  }

  /** It can only go back to the store. */
  get hasLostTurn(): boolean {
    return this.#hasLostTurn;
  }

  get isAlone(): boolean {
    return this.#hasLostTurn || this.#taking.isAlone;
  }

  /** Those that were taken behind it lose theirs too. */
  loseTurn(): void {
    this.#hasLostTurn = true;
    for (let next = this.#next; next && !next.#hasLostTurn; next = next.#next) next.#hasLostTurn = true;
  }

  settle(settlement: Settlement): Promise<void> {
    const stored = settlement.kind === "release" ? this.#giveBack() : this.#remove();
    this.#settle?.(stored.then(() => settlement));
    return stored;
  }

  markRun(mark: string): Promise<boolean> {
    return this.#book.change(this.#taking.key, undefined, (standing) => {
      const { marks = [] } = standing.state;
      if (marks.includes(mark) || !this.#isOwnedIn(standing)) return [marks.includes(mark)];
      this.#mark = mark;
      return [false, amended(standing, { marks: [...marks, mark] })];
    });
  }

  async endRun(): Promise<void> {
    await this.#book.change(this.#taking.key, undefined, (standing) =>
      this.#isOwnedIn(standing)
        ? [undefined, amended(standing, { marks: this.#othersMarks(standing) })]
        : [undefined],
    );
    this.#mark = undefined;
  }

  #giveBack(): Promise<void> {
    const { key, name, takes, isFollower } = this.#taking;
    this.loseTurn();
    return this.#book.change(key, undefined, (standing) => {
      const free = { owner: undefined, dueIn: 0, takes: takes - 1, marks: this.#othersMarks(standing) };
      // One that is ahead of it may still be running.
      const mayFree = this.#isOwnedIn(standing) && (!isFollower || standing.hold?.turn === name);
      return mayFree ? [undefined, amended(standing, free)] : [undefined];
    });
  }

  /** The message is finished, so it goes even if another process has taken it over. */
  async #remove(): Promise<void> {
    const { key, name } = this.#taking;
    const hasHandedOn = await this.#book.change(key, { name, inboxKey: "" }, (standing) => {
      const { isWaiting, first, state } = standing;
      if (!isWaiting) return [false];
      const heir = this.#heirIn(standing);
      const turn =
        heir === undefined
          ? { turn: "", owner: undefined, dueIn: 0, takes: undefined }
          : { turn: heir, dueIn: LEASE, takes: 1 };
      const deferrals = first === name ? undefined : state.deferrals;
      const suspects = Math.max(0, (state.suspects ?? 0) - 1) || undefined;
      const change = amended(standing, { ...turn, deferrals, suspects, marks: undefined });
      return [heir !== undefined, { ...change, remove: name }];
    });
    if (!hasHandedOn) this.#next?.loseTurn();
  }

  /** The name of the message that gets its turn. Only a turn that it still has can be handed on. */
  #heirIn(standing: Standing): string | undefined {
    const next = this.#next;
    if (!next || next.#hasLostTurn || standing.state.parked || !this.#isOwnedIn(standing)) return undefined;
    return standing.hold?.turn === this.#taking.name ? next.#taking.name : undefined;
  }

  #isOwnedIn({ state }: Standing): boolean {
    return state.owner === this.#taking.owner;
  }

  #othersMarks({ state }: Standing): string[] | undefined {
    return state.marks?.filter((mark) => mark !== this.#mark);
  }
}

/** Keeps the store's deliveries from the adapter, which knows only its own. `count` says how many are unsettled. */
export function withStoredDeliveries(inner: OrderedReceiver, count: () => number): OrderedReceiver {
  return {
    get prefetch() {
      return inner.prefetch + count();
    },
    setConcurrency: (concurrency) => inner.setConcurrency(concurrency),
    setWaiting: (delivery, isWaiting) =>
      delivery instanceof StoredDelivery ? undefined : inner.setWaiting(delivery, isWaiting),
    ...(inner.makeRoom && { makeRoom: inner.makeRoom.bind(inner) }),
    markRun: (delivery, name) =>
      delivery instanceof StoredDelivery ? delivery.markRun(name) : inner.markRun(delivery, name),
    endRun: (delivery) => (delivery instanceof StoredDelivery ? delivery.endRun() : inner.endRun(delivery)),
  };
}
