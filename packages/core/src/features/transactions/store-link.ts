import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { systemClock, type Timer } from "../../base/clock.js";
import { AckordError, StoreError, toError } from "../../base/errors.js";
import { LazySignal } from "../../base/lazy-signal.js";
import { answerWithin, backOff, GAVE_UP, sleep, within } from "../../base/wait.js";
import type { HoldCheck } from "../../seam/holds.js";
import type { OutboxMessage } from "../../seam/outbox.js";
import type { Store, StoreDriver, StoreTransaction } from "../../seam/store.js";
import { StoreStatus, type StoreStatusOptions } from "./store-status.js";

/** How long the database may be silent. It is real time, since no virtual clock hurries a database. */
const ANSWER_TIMEOUT = 15_000;
const FIRST_BACK_OFF = 50;
const LONGEST_BACK_OFF = 2_000;
/** Each try for room runs a handler again, so these waits are longer. */
const FIRST_WAIT_FOR_ROOM = 250;
const LONGEST_WAIT_FOR_ROOM = 10_000;
/** A database counts as full for this long after a write found no room, if that write is not tried here again. */
const FULL_FOR = 60_000;

const PROBED = new Error("The probe has its answer");

/** A bus's way to one store. It bounds every call, and sees an outage through once for all who wait. */
export class StoreLink {
  readonly store: Store;
  readonly driver: StoreDriver;
  readonly status: StoreStatus;
  readonly #options: StoreStatusOptions;
  readonly #closed = new AbortController();
  /** Ends each open transaction. */
  readonly #open = new Map<LazySignal, Promise<unknown>>();
  #fullUntil: Timer | undefined;
  /** Resolves when the database has answered a probe, and says whether that took an outage. */
  #recovery: Promise<boolean> | undefined;

  constructor(store: Store, driver: StoreDriver, options: StoreStatusOptions) {
    this.store = store;
    this.driver = driver;
    this.#options = options;
    this.status = new StoreStatus(options);
    // Every wait listens, and each removes its listener.
    setMaxListeners(0, this.#closed.signal);
  }

  get closed(): AbortSignal {
    return this.#closed.signal;
  }

  /** Why the database cannot be used at all, while that is so. */
  get outage(): Error | undefined {
    return this.status.unreachable;
  }

  /** Waits up to `timeout` for a database that is down, and fails at once on anything else. */
  async connect(topology: "create" | "existing", timeout: number): Promise<void> {
    const deadline = systemClock.monotonic() + timeout;
    for (let failures = 1; ; failures++) {
      try {
        return await this.call(
          () => this.driver.prepare(topology),
          Math.max(1, deadline - systemClock.monotonic()),
        );
      } catch (error) {
        const delay = backOff(failures, FIRST_BACK_OFF, LONGEST_BACK_OFF);
        if (!(error instanceof StoreError) || systemClock.monotonic() + delay >= deadline) throw error;
        await sleep(systemClock, delay, this.closed);
      }
    }
  }

  /** Bounds one call to the driver. */
  call<Value>(request: () => Promise<Value>, timeout: number = ANSWER_TIMEOUT): Promise<Value> {
    const timedOut = (): Error => this.#silence(timeout);
    return answerWithin({ clock: systemClock, timeout, timedOut }, request, { signal: this.closed });
  }

  /**
   * The driver's `transaction`, with a bound on the waits before and after `work`. It rolls back as soon as `abandon`
   * aborts, and then rejects with the reason, without waiting for `work`.
   */
  async transaction(
    keys: readonly string[],
    work: (transaction: StoreTransaction) => Promise<readonly OutboxMessage[]>,
    abandon: LazySignal = new LazySignal(),
    holds?: HoldCheck,
  ): Promise<void> {
    let mayHaveCommitted = false;
    const watch = (): Timer =>
      systemClock.setTimer(ANSWER_TIMEOUT, () => abandon.abort(this.#silence(ANSWER_TIMEOUT)));
    const watched = async (transaction: StoreTransaction): Promise<readonly OutboxMessage[]> => {
      timer.cancel();
      try {
        const messages = await work(transaction);
        mayHaveCommitted = true;
        return messages;
      } finally {
        if (!abandon.aborted && this.#open.has(abandon)) timer = watch();
      }
    };
    this.closed.throwIfAborted();
    let timer = watch();
    const ended = within(
      systemClock,
      Infinity,
      this.driver.transaction(keys, watched, abandon, holds),
      abandon,
    );
    this.#open.set(abandon, ended);
    try {
      if ((await ended) !== GAVE_UP) return;
    } finally {
      timer.cancel();
      this.#open.delete(abandon);
    }
    const cause = toError(abandon.reason);
    if (!mayHaveCommitted) throw cause;
    throw new StoreError("unknown", `The commit got no answer, and may have happened: ${cause.message}`, {
      cause,
    });
  }

  /**
   * Call this after a failure that may be an outage. It resolves once the database works, or `signal` aborts, and
   * says whether there was an outage. If not, it backs off by the caller's count of `failures` in a row.
   */
  async recover(failures: number, signal: AbortSignal): Promise<boolean> {
    const { clock } = this.#options;
    this.#recovery ??= this.#probeUntilUp().finally(() => (this.#recovery = undefined));
    const wasOutage = await within(clock, Infinity, this.#recovery, signal);
    if (wasOutage === false) {
      await sleep(clock, failures > 2 ? backOff(failures - 2, FIRST_BACK_OFF, LONGEST_BACK_OFF) : 0, signal);
    }
    return wasOutage === true;
  }

  /** No probe can tell whether a write would fit now. So the caller tries it again after this, and calls `foundRoom`. */
  async waitForRoom(error: Error, failures: number, signal: AbortSignal): Promise<void> {
    const { clock } = this.#options;
    if (this.closed.aborted) return;
    this.status.begin("full", error);
    this.#fullUntil?.cancel();
    this.#fullUntil = clock.setTimer(FULL_FOR, () => this.foundRoom());
    await sleep(clock, backOff(failures, FIRST_WAIT_FOR_ROOM, LONGEST_WAIT_FOR_ROOM), signal);
  }

  foundRoom(): void {
    this.#fullUntil?.cancel();
    this.status.end("full");
  }

  /** Resolves when the transactions that are open now have ended. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#open.values());
  }

  /** Ends every wait, and rolls back what is open. */
  close(): void {
    const reason = new AckordError("closed", "The bus is closed");
    this.#closed.abort(reason);
    this.#fullUntil?.cancel();
    this.status.close();
    for (const abandon of this.#open.keys()) abandon.abort(reason);
  }

  async #probeUntilUp(): Promise<boolean> {
    // A pool may still hold dead connections, so one failure is no outage.
    let error = (await this.#probe()) && (await this.#probe());
    const wasOutage = error !== undefined;
    for (let failures = 1; error && !this.closed.aborted; failures++) {
      // Nothing but the application can end a wait for its own pool.
      this.status.begin("unreachable", error, error instanceof PoolSilence);
      await sleep(this.#options.clock, backOff(failures, FIRST_BACK_OFF, LONGEST_BACK_OFF), this.closed);
      error = await this.#probe();
    }
    if (this.closed.aborted) return true;
    this.status.end("unreachable");
    return wasOutage;
  }

  /** Writes, since a standby or a full disk would still answer a query. */
  #probe(): Promise<Error | undefined> {
    return this.transaction([randomUUID()], () => Promise.reject(PROBED)).then(
      () => undefined,
      (error: unknown) => (error === PROBED ? undefined : toError(error)),
    );
  }

  #silence(timeout: number): StoreError {
    const silence = `The database did not answer within ${Math.round(timeout)} ms`;
    return this.#open.size > 1 ? new PoolSilence(silence) : new StoreError("unavailable", silence);
  }
}

/** No answer, while other transactions hold connections. */
class PoolSilence extends StoreError {
  constructor(silence: string) {
    super(
      "unavailable",
      `${silence}. The pool may be exhausted by handlers that hold a connection and wait for another. Query through ctx.tx, or make the pool larger than the endpoints' concurrency`,
    );
  }
}
