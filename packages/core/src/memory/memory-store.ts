import { z } from "zod";
import { type Clock, systemClock } from "../clock.js";
import { StoreError } from "../errors.js";
import { answerWithin } from "../flow/wait.js";
import { type Duration, parseOptions } from "../options.js";
import type { OutboxMessage, Store, StoreDriver } from "../seam/store.js";
import { retention } from "../store/retention.js";
import { MemoryOutbox, MemoryRows } from "./memory-outbox.js";

/** Options for {@link memoryStore}. */
export interface MemoryStoreOptions {
  /** How long a handled message is remembered. Default `"7d"`. */
  readonly retention?: Duration;
}

/** The `tx` of a memory store. */
export interface MemoryTransaction {
  /** Calls `effect` if the transaction commits, and as part of the commit. It must not throw. */
  onCommit(effect: () => void): void;
}

/** A store in this process's memory. Buses that are given the same one share it. */
export interface MemoryStore extends Store<MemoryTransaction> {
  /** Opens a transaction of your own, for `bus.outbox(tx)`. It commits if `work` resolves. */
  transaction<Result>(work: (tx: MemoryTransaction) => Result | Promise<Result>): Promise<Result>;
}

const storeOptions = z.strictObject({ retention });

/** A store for tests and demos. It outlives a bus, but not the process. */
export function memoryStore(options: MemoryStoreOptions = {}): MemoryStore {
  const database = new MemoryDatabase(
    parseOptions("options for memoryStore", storeOptions, options).retention,
  );
  return {
    createDriver: ({ clock }) => database.createDriver(clock),
    transaction: (work) => database.transaction(work),
  };
}

class MemoryDatabase {
  readonly #retention: number;
  readonly #outbox = new MemoryRows();
  /** When each key expires. */
  readonly #inbox = new Map<string, number>();
  /** For each key that an open transaction has written, that transaction's end. */
  readonly #locks = new Map<string, Promise<void>>();
  /** The effects of each open transaction. */
  readonly #open = new WeakMap<MemoryTransaction, (() => void)[]>();

  constructor(retention: number) {
    this.#retention = retention;
  }

  createDriver(clock: Clock): StoreDriver<MemoryTransaction> {
    return {
      retention: this.#retention,
      poolSize: undefined,
      outbox: new MemoryOutbox(this.#outbox, clock),
      prepare: async () => {},
      transaction: (keys, work, signal) =>
        this.#holding(keys, signal, () =>
          this.transaction(async (tx) => {
            const duplicates = new Set(keys.filter((key) => this.#inbox.has(key)));
            const messages = await unlessAborted(signal, () => work({ tx, duplicates }));
            signal.throwIfAborted();
            const expiry = clock.now() + this.#retention;
            for (const key of keys) if (!duplicates.has(key)) tx.onCommit(() => this.#inbox.set(key, expiry));
            this.#write(tx, messages, clock);
          }),
        ),
      join: async (tx) => async (messages) => this.#write(tx, messages, clock),
      sweep: async (limit) => {
        const expired = [...this.#inbox].filter(([, expiry]) => expiry <= clock.now()).slice(0, limit);
        for (const [key] of expired) this.#inbox.delete(key);
        return expired.length;
      },
    };
  }

  async transaction<Result>(work: (tx: MemoryTransaction) => Result | Promise<Result>): Promise<Result> {
    const tx: MemoryTransaction = { onCommit: (effect) => void this.#effectsOf(tx).push(effect) };
    const effects: (() => void)[] = [];
    this.#open.set(tx, effects);
    let result: Result;
    try {
      result = await work(tx);
    } finally {
      this.#open.delete(tx);
    }
    for (const effect of effects) effect();
    return result;
  }

  #effectsOf(tx: MemoryTransaction): (() => void)[] {
    const effects = this.#open.get(tx);
    if (effects) return effects;
    throw new StoreError("broken", "This is not a transaction of the store, or the transaction has ended");
  }

  #write(tx: MemoryTransaction, messages: readonly OutboxMessage[], clock: Clock): void {
    if (messages.length === 0) return;
    const writtenAt = clock.now();
    this.#effectsOf(tx).push(() => {
      for (const message of messages) this.#outbox.add(message, writtenAt);
      this.#outbox.changed();
    });
  }

  /** Takes all the keys at once, so that two transactions never wait for each other. */
  async #holding(keys: readonly string[], signal: AbortSignal, work: () => Promise<void>): Promise<void> {
    for (let taken; (taken = keys.find((key) => this.#locks.has(key))) !== undefined;) {
      const end = this.#locks.get(taken);
      await unlessAborted(signal, async () => end);
    }
    let unlock = (): void => {};
    const end = new Promise<void>((resolve) => (unlock = resolve));
    for (const key of keys) this.#locks.set(key, end);
    try {
      await work();
    } finally {
      for (const key of keys) this.#locks.delete(key);
      unlock();
    }
  }
}

function unlessAborted<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
  return answerWithin({ clock: systemClock, timeout: Infinity }, work, { signal });
}
