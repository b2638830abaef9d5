import { z } from "zod";
import type { Clock } from "../../base/clock.js";
import { StoreError } from "../../base/errors.js";
import { type Duration, parseOptions } from "../../base/options.js";
import type { SagaId, SagaLock } from "../../seam/sagas.js";
import type { OutboxMessage } from "../../seam/outbox.js";
import type { Store, StoreDriver, StoreTransaction } from "../../seam/store.js";
import { Ledgers } from "../limits/ledgers.js";
import { retention } from "../transactions/retention.js";
import { MemoryAudit } from "./memory-audit.js";
import { MemoryHolds } from "./memory-holds.js";
import { unlessAborted } from "../../base/wait.js";
import { MemoryLocks } from "./memory-locks.js";
import { MemoryOutbox, MemoryRows } from "./memory-outbox.js";
import { MemoryPauses } from "./memory-pauses.js";
import { MemorySagas, nameOf } from "./memory-sagas.js";
import { MemorySchedules } from "./memory-schedules.js";

/** Options for {@link memoryStore}. */
export interface MemoryStoreOptions {
  /** How long a handled message, or a saga that is complete, is remembered. Default `"7d"`. */
  readonly retention?: Duration;
  /** How long the records of `connect({ audit })` are kept. Default `"7d"`. */
  readonly auditRetention?: Duration;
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

const storeOptions = z.strictObject({ retention, auditRetention: retention });

/** A store for tests and demos. It outlives a bus, but not the process. */
export function memoryStore(options: MemoryStoreOptions = {}): MemoryStore {
  const database = new MemoryDatabase(parseOptions("options for memoryStore", storeOptions, options));
  return {
    createDriver: ({ clock }) => database.createDriver(clock),
    transaction: (work) => database.transaction(work),
  };
}

class MemoryDatabase {
  readonly #retention: number;
  readonly #audit: MemoryAudit;
  readonly #outbox = new MemoryRows();
  readonly #inbox = new Map<string, { readonly expiry: number; readonly reply: Buffer | undefined }>();
  readonly #inboxLocks = new MemoryLocks();
  readonly #sagas = new MemorySagas();
  readonly #ledgers = new Ledgers();
  readonly #pauses = new MemoryPauses();
  readonly #schedules = new MemorySchedules();
  readonly #holds = new MemoryHolds();
  readonly #sagaLocks = new MemoryLocks();
  /** The effects of each open transaction. */
  readonly #open = new WeakMap<MemoryTransaction, (() => void)[]>();

  constructor(settings: z.infer<typeof storeOptions>) {
    this.#retention = settings.retention;
    this.#audit = new MemoryAudit(settings.auditRetention);
  }

  createDriver(clock: Clock): StoreDriver<MemoryTransaction> {
    const { timers } = this.#outbox;
    return {
      retention: this.#retention,
      poolSize: undefined,
      outbox: new MemoryOutbox(this.#outbox, clock),
      sagas: this.#sagas.driver(clock),
      // Buses whose dates are wrong still agree on this time.
      limits: { exchange: async (...call) => this.#ledgers.exchange(...call, clock.monotonic()) },
      pauses: this.#pauses.driver(clock),
      timers: {
        join: async (tx) => async (change) => timers.change(this.#effectsOf(tx), change, clock.now()),
        status: async (...call) => timers.status(this.#outbox.attended(clock.now()), clock.now(), ...call),
        list: async (...call) => timers.list(...call, clock.now()),
      },
      schedules: this.#schedules.driver(clock, this.#outbox),
      holds: this.#holds.driver(clock, (key) => this.#inbox.has(key)),
      audit: this.#audit.driver(clock),
      prepare: async () => {},
      transaction: (...call) => this.#attempt(clock, ...call),
      add: async (tx, messages) => this.#write(tx, messages, clock),
      join: async (tx) => async (messages) => this.#write(tx, messages, clock),
      findReply: async (key) => this.#inbox.get(key)?.reply,
      sweep: async (limit) => {
        const expired = [...this.#inbox].filter(([, { expiry }]) => expiry <= clock.now()).slice(0, limit);
        for (const [key] of expired) this.#inbox.delete(key);
        const others = this.#ledgers.sweep(clock.monotonic(), limit) + this.#pauses.sweep(clock.now(), limit);
        return (
          expired.length +
          others +
          this.#audit.sweep(clock.now(), limit) +
          this.#sagas.sweep(clock.now() - this.#retention, limit)
        );
      },
      nextExpiry: async () => {
        const first = [...this.#inbox.values()].reduce(
          (soonest, { expiry }) => Math.min(soonest, expiry),
          this.#sagas.firstCompletion + this.#retention,
        );
        return first === Infinity ? undefined : Math.max(0, first - clock.now());
      },
    };
  }

  async transaction<Result>(work: (tx: MemoryTransaction) => Result | Promise<Result>): Promise<Result> {
    const tx: MemoryTransaction = { onCommit: (effect) => void this.#effectsOf(tx).push(effect) };
    const effects: (() => void)[] = [];
    this.#open.set(tx, effects);
    try {
      const result = await work(tx);
      this.#open.delete(tx);
      for (const effect of effects) effect();
      return result;
    } finally {
      this.#open.delete(tx);
      if (this.#outbox.timers.release(effects)) this.#outbox.changed();
    }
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

  async #attempt(
    clock: Clock,
    ...[keys, work, signal, holds]: Parameters<StoreDriver<MemoryTransaction>["transaction"]>
  ): Promise<void> {
    let unlock = (): void => {};
    const end = new Promise<void>((resolve) => (unlock = resolve));
    const run = async (tx: MemoryTransaction): Promise<void> => {
      const lockSaga = async (id: SagaId): Promise<SagaLock> => {
        await this.#sagaLocks.take([nameOf(id)], end, signal);
        return {
          record: this.#sagas.find(id),
          save: (record) => tx.onCommit(() => this.#sagas.save(id, record, clock.now())),
          remove: () => tx.onCommit(() => this.#sagas.remove(id)),
        };
      };
      const replies = new Map<string, Buffer>();
      const keepReply = (key: string, reply: Buffer): void => void replies.set(key, reply);
      let marks = 0;
      const undone = new Set<number>();
      const savepoint: StoreTransaction["savepoint"] = async () => {
        const { length } = this.#effectsOf(tx);
        const firstMark = marks;
        return async () => {
          this.#effectsOf(tx).splice(length);
          for (let mark = firstMark; mark < marks; mark++) undone.add(mark);
        };
      };
      await this.#inboxLocks.take(keys, end, signal);
      const duplicates = new Set(keys.filter((key) => this.#inbox.has(key)));
      const messages = await unlessAborted(signal, () =>
        work({
          tx,
          duplicates,
          turns: holds ? this.#holds.turns(holds) : new Map(),
          lockSaga,
          keepReply,
          audit: (rows) => tx.onCommit(() => this.#audit.add(rows, clock.now())),
          changeTimers: (changes) => {
            for (const change of changes)
              this.#outbox.timers.change(this.#effectsOf(tx), change, clock.now());
          },
          savepoint,
          mark: () => marks++,
          undoneMarks: async () => undone,
        }),
      );
      signal.throwIfAborted();
      const expiry = clock.now() + this.#retention;
      for (const key of keys)
        if (!duplicates.has(key))
          tx.onCommit(() => this.#inbox.set(key, { expiry, reply: replies.get(key) }));
      this.#write(tx, messages, clock);
    };
    await this.transaction(run).finally(unlock);
  }
}
