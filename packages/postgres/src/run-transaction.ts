import { StoreError } from "@ackord/core";
import {
  answerWithin,
  type OutboxMessage,
  type SagaId,
  type SagaLock,
  type StoreTransaction,
  systemClock,
} from "@ackord/core/adapter";
import type { Database, Row } from "./database.js";
import { isConnectionFault, sqlStateOf, storeError } from "./faults.js";
import { lend } from "./lend.js";
import { FINISH_TRANSACTION, finishTransaction } from "./sql/add-messages.js";
import { readAnswer } from "./sql/answer.js";
import type { Beginning } from "./sql/begin-transaction.js";
import { keepReply } from "./sql/kept-replies.js";
import { lockSaga } from "./sql/read-sagas.js";
import { saveSaga } from "./sql/save-saga.js";
import type { Session } from "./sql/session.js";
import { wasRolledBack } from "./sql/was-rolled-back.js";

/** A serialization failure, a deadlock, and the end of `lock_timeout`. */
const CONFLICTS = new Set<string | undefined>(["40001", "40P01", "55P03"]);
const TRANSACTION_ABORTED = "25P02";
const NO_SUCH_CURSOR = "34000";
const UNBOUNDED = { clock: systemClock, timeout: Infinity };

/** One call of a store driver's `transaction`. */
export interface TransactionPlan<Tx> {
  readonly database: Database<Tx>;
  readonly sessionOf: (tx?: Tx) => Session;
  readonly beginning: Beginning;
  readonly retention: number;
  readonly work: (transaction: StoreTransaction<Tx>) => Promise<readonly OutboxMessage[]>;
  readonly signal: AbortSignal;
}

/** Runs a transaction, and works out from how far it came what a failure means. */
export class TransactionRun<Tx> {
  readonly #plan: TransactionPlan<Tx>;
  #stage: "beginning" | "working" | "committing" = "beginning";
  /** Kept here, since a library whose rollback fails may throw that error in its place. */
  #failure: { readonly error: unknown } | undefined;
  /** Statements that wait for the commit: a saga instance's, and a reply's. */
  readonly #last: string[] = [];
  #savepoints = 0;
  /** Set if the library sends the COMMIT, and so may put a query of the application's before it. */
  #idToCheck: string | undefined;

  constructor(plan: TransactionPlan<Tx>) {
    this.#plan = plan;
  }

  async run(): Promise<void> {
    const { database, beginning, signal } = this.#plan;
    try {
      await (database.framedTransaction?.(
        beginning.text,
        (tx, rows) => this.#framed(tx, readAnswer(rows)),
        signal,
      ) ?? database.transaction((tx) => this.#unframed(tx)));
    } catch (error) {
      throw this.#failure ? this.#failure.error : this.#explain(error);
    }
    // Knex resolves as soon as the application rolls back.
    if (this.#stage !== "committing") throw this.#failure ? this.#failure.error : endedByApplication();
    if (this.#idToCheck !== undefined) await this.#assertCommitted(this.#idToCheck);
  }

  /** After a query has failed, COMMIT rolls back with no error, and most libraries take that for a success. */
  async #assertCommitted(id: string): Promise<void> {
    const isUndone = await wasRolledBack(this.#plan.sessionOf(), id).catch((error: unknown) => {
      throw storeError("unknown", "The commit could not be checked, and may have happened", error);
    });
    if (isUndone)
      throw new StoreError(
        "broken",
        "A query that was not awaited failed, so the transaction was rolled back",
      );
  }

  async #framed(tx: Tx, rows: readonly Row[]): Promise<string> {
    const messages = await this.#work(tx, rows);
    if (messages.length > 0) await this.#finish(() => finishTransaction(this.#plan.sessionOf(tx), messages));
    this.#stage = "committing";
    return (messages.length > 0 ? this.#last : [FINISH_TRANSACTION, ...this.#last]).join("; ");
  }

  async #unframed(tx: Tx): Promise<void> {
    const session = this.#plan.sessionOf(tx);
    const rows = readAnswer(await this.#plan.database.query(this.#plan.beginning.text, [], tx));
    this.#idToCheck = rows[0]?.["id"] as string;
    const messages = await this.#work(tx, rows);
    await this.#finish(async () => {
      await (messages.length > 0 ? finishTransaction(session, messages) : session.run(FINISH_TRANSACTION));
      for (const statement of this.#last) await session.run(statement);
    });
    this.#stage = "committing";
  }

  async #work(tx: Tx, rows: readonly Row[]): Promise<readonly OutboxMessage[]> {
    const { beginning, work, signal } = this.#plan;
    this.#stage = "working";
    const loan = lend(tx);
    try {
      const transaction: StoreTransaction<Tx> = {
        tx: loan.tx,
        duplicates: beginning.duplicates(rows),
        lockSaga: (id) => this.#lockSaga(tx, id),
        savepoint: () => this.#savepoint(loan.tx),
        keepReply: (key, reply) => void this.#last.push(keepReply(this.#plan.sessionOf(tx), key, reply)),
      };
      const messages = await answerWithin(UNBOUNDED, () => work(transaction), { signal }).finally(() =>
        loan.end(),
      );
      // One that nobody awaited could roll back to its savepoint later, and take the store's rows with it.
      if (loan.nested.size > 0) await answerWithin(UNBOUNDED, () => Promise.all(loan.nested), { signal });
      return messages;
    } catch (error) {
      const loss = signal.aborted ? undefined : await this.#lossBehind(error, tx);
      this.#failure = { error: loss ?? error };
      throw error;
    }
  }

  async #lockSaga(tx: Tx, id: SagaId): Promise<SagaLock> {
    const { sessionOf, retention, signal } = this.#plan;
    signal.throwIfAborted();
    const session = sessionOf(tx);
    const record = await lockSaga(session, id).catch((error: unknown) => {
      const isConflict = CONFLICTS.has(sqlStateOf(error));
      throw isConflict ? storeError("conflict", "The saga instance could not be locked", error) : error;
    });
    return { record, save: (next) => void this.#last.push(saveSaga(session, id, next, retention)) };
  }

  async #savepoint(tx: Tx): Promise<() => Promise<void>> {
    const session = this.#plan.sessionOf(tx);
    const name = `ackord_${++this.#savepoints}`;
    await session.run(`savepoint ${name}`);
    return () => session.run(`rollback to savepoint ${name}`);
  }

  async #finish(write: () => Promise<void>): Promise<void> {
    try {
      await write();
      this.#plan.signal.throwIfAborted();
    } catch (error) {
      this.#failure = { error: this.#explain(error) };
      throw error;
    }
  }

  /** The application's error may be about any socket, so the transaction's own connection is asked. */
  async #lossBehind(error: unknown, tx: Tx): Promise<StoreError | undefined> {
    try {
      await this.#plan.database.query("select 'alive' as state", [], tx);
    } catch (answer) {
      const fault =
        sqlStateOf(answer) === TRANSACTION_ABORTED ? undefined : [error, answer].find(isConnectionFault);
      if (fault) return storeError("unavailable", "The connection to the database was lost", fault);
    }
    return undefined;
  }

  #explain(error: unknown): unknown {
    const { signal } = this.#plan;
    const state = sqlStateOf(error);
    const isLost = isConnectionFault(error);
    if (this.#stage === "committing" && (isLost || state === undefined)) {
      return storeError("unknown", "The commit got no answer, and may have happened", error);
    }
    if (signal.aborted) return signal.reason;
    if (this.#stage === "beginning") {
      return storeError(
        CONFLICTS.has(state) ? "conflict" : "unavailable",
        "A transaction could not begin",
        error,
      );
    }
    if (isLost) return storeError("unavailable", "The connection to the database was lost", error);
    if (state === TRANSACTION_ABORTED) {
      const advice = "Let the error through, or put a savepoint around the statement";
      return new StoreError(
        "broken",
        `An SQL error was swallowed, so the transaction cannot commit. ${advice}`,
      );
    }
    // The work's own errors never come here, so before the commit it is a statement of the store that failed.
    const isOurs = this.#stage === "working";
    // Above read committed, a lock does not show an instance that was started while it waited.
    if ((isOurs || this.#last.length > 0) && CONFLICTS.has(state))
      return storeError("conflict", "Another transaction was in the way of the commit", error);
    if (state === NO_SUCH_CURSOR) return endedByApplication();
    if (state === undefined)
      return storeError("broken", "The transaction had ended before its commit", error);
    // The commit's own refusal, such as a deferred constraint's, is for the application to recognise.
    return isOurs ? storeError("broken", "The store could not write its rows", error) : error;
  }
}

function endedByApplication(): StoreError {
  return new StoreError("broken", "The application ended the transaction. To roll it back, throw an error");
}
