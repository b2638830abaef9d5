import type { RawMessage } from "../../seam/messages.js";
import type { Delivery, OrderedReceiver, Settlement } from "../../seam/receiver.js";
import type { HoldBook } from "./hold-book.js";
import { amended, type Standing } from "./hold-state.js";

/** A waiting message that a process has taken. */
export interface Taking {
  readonly key: string;
  readonly name: string;
  /** Names the process. */
  readonly owner: string;
  /** From 1. */
  readonly takes: number;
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
  #settle: ((settlement: Promise<Settlement>) => void) | undefined;
  /** The mark that it has left. */
  #mark: string | undefined;

  constructor(book: HoldBook, taking: Taking, message: RawMessage) {
    this.#book = book;
    this.#taking = taking;
    this.message = message;
    this.redelivered = taking.takes > 1;
    this.deliveryCount = taking.takes;
    this.settled = new Promise((resolve) => (this.#settle = resolve));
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
    const { key, takes } = this.#taking;
    return this.#book.change(key, undefined, (standing) => {
      const free = { owner: undefined, dueIn: 0, takes: takes - 1, marks: this.#othersMarks(standing) };
      return this.#isOwnedIn(standing) ? [undefined, amended(standing, free)] : [undefined];
    });
  }

  /** The message is finished, so it goes even if another process has taken it over. */
  #remove(): Promise<void> {
    const { key, name } = this.#taking;
    return this.#book.change(key, { name, inboxKey: "" }, (standing) => {
      if (!standing.isWaiting) return [undefined];
      const next = { turn: "", owner: undefined, dueIn: 0, takes: undefined, marks: undefined };
      const deferrals = standing.first === name ? undefined : standing.state.deferrals;
      return [undefined, { ...amended(standing, { ...next, deferrals }), remove: name }];
    });
  }

  #isOwnedIn({ state }: Standing): boolean {
    return state.owner === this.#taking.owner;
  }

  #othersMarks({ state }: Standing): string[] | undefined {
    return state.marks?.filter((mark) => mark !== this.#mark);
  }
}

/** Keeps the store's deliveries from the adapter, which knows only its own. */
export function withStoredDeliveries(inner: OrderedReceiver): OrderedReceiver {
  return {
    get prefetch() {
      return inner.prefetch;
    },
    setConcurrency: (concurrency) => inner.setConcurrency(concurrency),
    setWaiting: (delivery, isWaiting) =>
      delivery instanceof StoredDelivery ? undefined : inner.setWaiting(delivery, isWaiting),
    markRun: (delivery, name) =>
      delivery instanceof StoredDelivery ? delivery.markRun(name) : inner.markRun(delivery, name),
    endRun: (delivery) => (delivery instanceof StoredDelivery ? delivery.endRun() : inner.endRun(delivery)),
  };
}
