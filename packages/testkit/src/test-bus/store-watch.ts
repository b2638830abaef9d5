import { StoreError } from "@ackord/core";
import type {
  Claim,
  ClaimRequest,
  OutboxDriver,
  OutboxRow,
  SagaId,
  SagaLock,
  SagaRecord,
  ScheduleDriver,
  StoreDriver,
  TimerChange,
} from "@ackord/core/adapter";
import type { BusProcess } from "./bus-process.js";
import type { HandlerRun } from "./handler-run.js";
import { HoldWatch } from "./hold-watch.js";

/** Hears of a handler's commit, and may inject a fault before it returns. */
export interface CommitObserver {
  committing(run: HandlerRun): void;
  committed(run: HandlerRun, isAnswerLost: boolean): void;
  /** It is called even if the process has crashed since. */
  sagaSaved(run: HandlerRun, instance: SagaId & SagaRecord): void;
  /** A schedule commits its messages. */
  firing(when: "before" | "after", schedule: string): void;
  timerSet(change: TimerChange): void;
  /** A relay has claimed a row, which may be a timer that has just fired, and has not sent it yet. */
  claimed(row: OutboxRow): void;
}

/** Stands between a test bus and its stores. It knows what they are doing, and cuts off a process that has crashed. */
export class StoreWatch {
  /** Names each call that a store has not answered. A transaction is one before its work, and one after. */
  readonly calls = new Set<string>();
  readonly #observer: CommitObserver;
  readonly #relays = new Set<() => void>();
  readonly #runs = new WeakMap<object, HandlerRun>();
  readonly #commits = new WeakMap<object, Promise<boolean>>();
  readonly #working = new Set<unknown>();
  readonly #holds = new HoldWatch((answer) => this.#track(answer));
  #lastCall = 0;
  #commitsToLose = 0;
  #mayHaveRows = false;

  constructor(observer: CommitObserver) {
    this.#observer = observer;
  }

  /** Whether a call may be waiting for a transaction in which the application's code is running. */
  get mayBeBlocked(): boolean {
    return this.#working.size > 0;
  }

  loseNextCommit(): void {
    this.#commitsToLose++;
  }

  /** A handler has been given this transaction. */
  lent(tx: unknown, run: HandlerRun): void {
    if (tx) this.#runs.set(tx, run);
  }

  async hasCommitted(tx: unknown): Promise<boolean> {
    return (await this.#commits.get(tx as object)) === true;
  }

  /** The application may have committed a transaction of its own. */
  doubt(): void {
    this.#mayHaveRows = true;
  }

  /** Makes the relays look, if there is a doubt, and says whether any did. */
  wakeRelays(): boolean {
    const mustLook = this.#mayHaveRows && this.#relays.size > 0;
    this.#mayHaveRows = false;
    if (mustLook) for (const wake of this.#relays) wake();
    return mustLook;
  }

  wrap(driver: StoreDriver, { crashed }: BusProcess): StoreDriver {
    return {
      retention: driver.retention,
      get poolSize() {
        return driver.poolSize;
      },
      outbox: this.#wrapOutbox(driver.outbox, crashed),
      sagas: driver.sagas,
      holds: this.#holds.wrap(driver.holds, crashed),
      limits: {
        exchange: async (...call) => (crashed.throwIfAborted(), this.#track(driver.limits.exchange(...call))),
      },
      pauses: {
        note: (...call) => this.#track(driver.pauses.note(...call)),
        list: () => driver.pauses.list(),
      },
      audit: {
        write: async (...call) => (crashed.throwIfAborted(), this.#track(driver.audit.write(...call))),
        find: (...call) => driver.audit.find(...call),
        notes: (limit) => driver.audit.notes(limit),
      },
      timers: {
        join: async (tx) => {
          const write = await this.#track(driver.timers.join(tx));
          return (change) => {
            this.#observer.timerSet(change);
            return this.#track(write(change)).finally(() => this.doubt());
          };
        },
        status: (...call) => this.#track(driver.timers.status(...call)),
        list: (...call) => driver.timers.list(...call),
      },
      schedules: this.#wrapSchedules(driver.schedules, crashed),
      prepare: (topology) => this.#track(driver.prepare(topology)),
      transaction: (...call) => this.#transaction(driver, crashed, ...call),
      join: async (tx) => {
        const write = await this.#track(driver.join(tx));
        return (messages) => this.#track(write(messages)).finally(() => this.doubt());
      },
      add: (...call) => this.#track(driver.add(...call)).finally(() => this.doubt()),
      findReply: (key) => this.#track(driver.findReply(key)),
      sweep: (limit) => this.#track(driver.sweep(limit)),
      nextExpiry: () => this.#track(driver.nextExpiry()),
    };
  }

  async #transaction(
    driver: StoreDriver,
    crashed: AbortSignal,
    ...[keys, work, signal, holds]: Parameters<StoreDriver["transaction"]>
  ): Promise<void> {
    let call = this.#begin();
    let run: HandlerRun | undefined;
    let isAnswerLost = false;
    let hasEnded = false;
    let open: unknown;
    let saved: (SagaId & SagaRecord) | undefined;
    const ended: Promise<void> = driver.transaction(
      keys,
      async (transaction) => {
        const { tx } = transaction;
        const lockSaga = async (id: SagaId): Promise<SagaLock> => {
          const held = await transaction.lockSaga(id);
          return {
            ...held,
            save: (record) => ((saved = { ...id, ...record }), held.save(record)),
          };
        };
        const changeTimers = (changes: readonly TimerChange[]): void => {
          for (const change of changes) this.#observer.timerSet(change);
          transaction.changeTimers(changes);
        };
        this.calls.delete(call);
        this.#working.add((open = tx));
        let messages;
        try {
          messages = await work({ ...transaction, lockSaga, changeTimers });
        } finally {
          this.#working.delete(tx);
          if (!hasEnded) call = this.#begin();
        }
        run = this.#runs.get(tx as object);
        if (run && !crashed.aborted && !signal.aborted) this.#observer.committing(run);
        crashed.throwIfAborted();
        isAnswerLost = run !== undefined && this.#commitsToLose > 0;
        if (isAnswerLost) this.#commitsToLose--;
        this.#commits.set(
          tx as object,
          ended.then(
            () => true,
            () => false,
          ),
        );
        return messages;
      },
      signal,
      holds,
    );
    try {
      await ended;
    } finally {
      hasEnded = true;
      this.#working.delete(open);
      this.calls.delete(call);
    }
    if (run && saved) this.#observer.sagaSaved(run, saved);
    if (run && !crashed.aborted) this.#observer.committed(run, isAnswerLost);
    // The commit may have overtaken a crash, and the next process's first look.
    if (crashed.aborted) this.doubt();
    if (isAnswerLost) throw new StoreError("unknown", "The commit got no answer (loseNextCommit)");
  }

  /** A crash ends the relay's leases at once, so that the next process goes on without the clock. */
  #wrapOutbox(outbox: OutboxDriver, crashed: AbortSignal): OutboxDriver {
    const leased = new Map<string, number>();
    let relay = "";
    let latest: Promise<unknown> = Promise.resolve();
    const alive = async <Value>(request: () => Promise<Value>): Promise<Value> => {
      crashed.throwIfAborted();
      const answer = this.#track(request());
      latest = answer.catch(() => {});
      return answer;
    };
    const claim = async (request: ClaimRequest): Promise<Claim> => {
      ({ relay } = request);
      const answer = await outbox.claim(request);
      for (const { id, refusals } of answer.rows) leased.set(id, refusals);
      for (const row of answer.rows) if (!crashed.aborted) this.#observer.claimed(row);
      return answer;
    };
    const endLeases = async (): Promise<void> => {
      await latest;
      const rows = [...leased].map(([id, refusals]) => ({ id, refusals, delay: 0, error: undefined }));
      if (rows.length > 0) await outbox.release(relay, rows);
      this.doubt();
    };
    crashed.addEventListener("abort", () => void this.#track(endLeases()).catch(() => {}));
    return {
      claim: (request) => alive(() => claim(request)),
      renew: (...call) => alive(() => outbox.renew(...call)),
      complete: (name, ids) =>
        alive(() => outbox.complete(name, ids).then(() => ids.forEach((id) => leased.delete(id)))),
      release: (...call) => alive(() => outbox.release(...call)),
      brokers: () => alive(() => outbox.brokers()),
      enrol: (...call) => alive(() => outbox.enrol(...call)),
      attend: (...call) => alive(() => outbox.attend(...call)),
      adopt: (...call) => outbox.adopt(...call),
      status: () => alive(() => outbox.status()),
      list: (...call) => outbox.list(...call),
      retry: (...call) => outbox.retry(...call),
      discard: (...call) => outbox.discard(...call),
      watch: (wake) => this.#watch(outbox, wake),
    };
  }

  #wrapSchedules(schedules: ScheduleDriver, crashed: AbortSignal): ScheduleDriver {
    const save: ScheduleDriver["save"] = async (row, previous, messages) => {
      if (messages.length > 0 && !crashed.aborted) this.#observer.firing("before", row.name);
      crashed.throwIfAborted();
      const isSaved = await schedules.save(row, previous, messages);
      if (isSaved && messages.length > 0 && !crashed.aborted) this.#observer.firing("after", row.name);
      // The commit may have overtaken a crash, and the next process's first look.
      if (crashed.aborted) this.doubt();
      return isSaved;
    };
    return {
      list: () => this.#track(schedules.list()),
      save: (...call) => this.#track(save(...call)),
      remove: (row) => schedules.remove(row),
      watch: (wake) => this.#watch(schedules, wake),
    };
  }

  #watch(source: Pick<OutboxDriver, "watch">, wake: () => void): () => void {
    const unwatch = source.watch?.(wake);
    this.#relays.add(wake);
    return () => {
      unwatch?.();
      this.#relays.delete(wake);
    };
  }

  #begin(): string {
    const call = String(++this.#lastCall);
    this.calls.add(call);
    return call;
  }

  #track<Value>(answer: Promise<Value>): Promise<Value> {
    const call = this.#begin();
    return answer.finally(() => this.calls.delete(call));
  }
}
