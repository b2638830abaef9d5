import { StoreError } from "@ackord/core";
import {
  type AuditRow,
  type Delivery,
  type OutboxMessage,
  type SagaId,
  type SagaLock,
  type StopSignal,
  type StoreTransaction,
} from "@ackord/core/adapter";
import { unlessAborted } from "@ackord/core/internal";
import type { Database, Row } from "../database.js";
import { isConnectionFault, sqlStateOf, storeError } from "../faults.js";
import { type Finishing, finishingBy, type Partner } from "../shared-database.js";
import { FINISH_TRANSACTION, finishTransaction } from "../sql/add-messages.js";
import { readAnswer } from "../sql/answer.js";
import { asRole } from "../sql/as-role.js";
import { addAudit } from "../sql/audit-driver.js";
import type { Beginning, Begun } from "../sql/begin-transaction.js";
import { changeTimers } from "../sql/change-timers.js";
import { endOwnConnection, isOldConnection } from "../sql/end-backend.js";
import { keepReply } from "../sql/kept-replies.js";
import { lockSaga } from "../sql/read-sagas.js";
import { removeSaga, saveSaga } from "../sql/save-saga.js";
import type { Session } from "../sql/session.js";
import { wasRolledBack } from "../sql/was-rolled-back.js";
import { Backend } from "./backend.js";
import {
  asFullDisk,
  connectionLost,
  endedByApplication,
  explainFailure,
  isLockWaitOver,
  type Progress,
  TRANSACTION_ABORTED,
} from "./explain-failure.js";
import { lend, type Loan } from "./lend.js";
import { MarkTrail, type TrailEnd } from "./mark-trail.js";
import type { RoleWatch } from "./role-watch.js";

const PERMISSION_DENIED = "42501";
const MAX_STALE_CONNECTIONS = 100;

/** One call of a store driver's `transaction`. */
export interface TransactionPlan<Tx> {
  readonly database: Database<Tx>;
  readonly sessionOf: (tx?: Tx) => Session;
  readonly beginning: Beginning;
  readonly retention: number;
  readonly auditRetention: number;
  readonly freezeTimeout: number;
  readonly roles: RoleWatch;
  readonly partners: ReadonlySet<Partner>;
  readonly work: (transaction: StoreTransaction<Tx>) => Promise<readonly OutboxMessage[]>;
  readonly signal: StopSignal;
}

/** After a failover a pool may be full of read-only connections. Each is closed, until a new one has been tried. */
export async function runTransaction<Tx>(plan: TransactionPlan<Tx>): Promise<void> {
  for (let stale = 0; ; stale++) {
    const run = new TransactionRun(plan);
    try {
      return await run.run();
    } catch (error) {
      if (!run.wasStale || stale >= MAX_STALE_CONNECTIONS || plan.signal.aborted) throw error;
    }
  }
}

/** Takes one transaction from its begin to its commit. */
class TransactionRun<Tx> {
  /** The connection was read-only and old, and no work has run. */
  wasStale = false;
  readonly #plan: TransactionPlan<Tx>;
  #stage: Progress["stage"] = "beginning";
  /** Kept here, since a library whose rollback fails may throw that error in its place. */
  #failure: { readonly error: unknown } | undefined;
  /** Statements that wait for the commit: for a saga instance, timers and a reply. */
  readonly #last: string[] = [];
  #deliveries: readonly Delivery[] = [];
  /** A transport's last statement, and its result if it went before the COMMIT. */
  #finishing: Finishing | undefined;
  #finished: unknown;
  #needsRelay = true;
  #audit: readonly AuditRow[] = [];
  #locksKeys = false;
  #savepoints = 0;
  /** Whether the transaction is taken to keep the pool's role, unless a mark shows otherwise. */
  readonly #trustsRole: boolean;
  #hasGuessedRole = false;
  #begun: Begun | undefined;
  #backend: Backend | undefined;
  #loan: Loan<Tx> | undefined;

  constructor(plan: TransactionPlan<Tx>) {
    this.#plan = plan;
    this.#trustsRole = !plan.roles.mustAsk;
  }

  async run(): Promise<void> {
    const { database, beginning, signal } = this.#plan;
    const controller = new AbortController();
    const abandon = (): void => {
      this.#backend?.end();
      controller.abort(signal.reason);
    };
    const unframed = async (tx: Tx): Promise<void> => {
      await this.#inside(tx);
    };
    signal.throwIfAborted();
    signal.addEventListener("abort", abandon);
    let result: unknown;
    try {
      result = await (database.framedTransaction?.(
        beginning.text,
        (tx, rows) => this.#inside(tx, rows),
        signal,
      ) ?? database.transaction(unframed, controller.signal));
    } catch (error) {
      throw this.#failure ? this.#failure.error : this.#explain(error);
    } finally {
      signal.removeEventListener("abort", abandon);
      this.#backend?.release();
      this.#loan?.end();
    }
    // Knex resolves as soon as the application rolls back.
    if (this.#stage !== "committing") throw this.#failure ? this.#failure.error : endedByApplication();
    if (!database.framedTransaction) await this.#assertCommitted(this.#begun as Begun);
    if (this.#finishing) this.#needsRelay = this.#finishing.committed(this.#finished ?? result);
  }

  /**
   * A library that sends the COMMIT may put a query of the application's before it. If that fails, COMMIT rolls back
   * with no error, and most libraries take that for a success.
   */
  async #assertCommitted({ id }: Begun): Promise<void> {
    const isUndone = await wasRolledBack(this.#plan.sessionOf(), id).catch((error: unknown) => {
      throw storeError("unknown", "The commit could not be checked, and may have happened", error);
    });
    if (isUndone)
      throw new StoreError(
        "broken",
        "A query that was not awaited failed, so the transaction was rolled back",
      );
  }

  /** A framed transaction comes with the rows of its beginning, and gets the statements to send with its COMMIT. */
  async #inside(tx: Tx, framed?: readonly Row[]): Promise<string> {
    const { database, beginning, sessionOf, signal } = this.#plan;
    const session = sessionOf(tx);
    const backend = (this.#backend = new Backend(session, sessionOf(), database.isFragile));
    try {
      const begun = beginning.read(readAnswer(framed ?? (await database.query(beginning.text, [], tx))));
      if (!begun) throw await this.#refuseReadOnly(session);
      this.#begun = begun;
      if (!database.isEmbedded) backend.watch(begun, this.#plan.freezeTimeout);
      this.#stage = "working";
      const { messages, end } = await this.#work(tx, begun, backend);
      const last = await this.#finish(session, messages, end, framed !== undefined);
      signal.throwIfAborted();
      this.#stage = "committing";
      return last;
    } catch (error) {
      if (!this.#failure) {
        this.#failure = { error: this.#explain(error) };
        await backend.settle();
      }
      throw error;
    } finally {
      backend.release();
    }
  }

  async #refuseReadOnly(session: Session): Promise<StoreError> {
    if (!this.#plan.database.isEmbedded) {
      this.wasStale = await isOldConnection(session);
      await endOwnConnection(session);
    }
    return new StoreError("unavailable", "A transaction could not begin: the database is read-only");
  }

  async #work(
    tx: Tx,
    { duplicates, turns }: Begun,
    backend: Backend,
  ): Promise<{ messages: readonly OutboxMessage[]; end: () => Promise<TrailEnd> }> {
    const { database, sessionOf, work, signal } = this.#plan;
    const loan: Loan<Tx> = (this.#loan = lend(tx, () => trail.flush()));
    const ask = async (text: string): Promise<Row | undefined> =>
      readAnswer(await database.query(text, [], tx))[0];
    const trail = new MarkTrail({
      loan,
      ask,
      isLazy: database.framedTransaction !== undefined,
      needsRole: !this.#trustsRole,
    });
    // A nested transaction that nobody awaited could roll back later, and take the store's rows with it.
    const close = async (): Promise<void> => {
      loan.end();
      if (loan.nested.size > 0) await unlessAborted(signal, () => Promise.all(loan.nested));
    };
    let isOver = false;
    const transaction: StoreTransaction<Tx> = {
      tx: loan.tx,
      duplicates,
      turns,
      lockSaga: (id) => this.#lockSaga(tx, id),
      savepoint: () => this.#savepoint(loan.tx),
      keepReply: (key, reply) => void this.#last.push(keepReply(sessionOf(tx), key, reply)),
      changeTimers: (changes) => void this.#last.push(changeTimers(sessionOf(tx), changes)),
      acknowledge: (deliveries) => void (this.#deliveries = deliveries),
      needsRelay: () => this.#needsRelay,
      audit: (rows) => void (this.#audit = rows),
      mark: () => (isOver || backend.isReleased ? 0 : trail.mark()),
      undoneMarks: async () => {
        await close();
        if (isOver || backend.isReleased) throw endedByApplication();
        return (await trail.end().catch((error: unknown) => Promise.reject(this.#explain(error)))).undone;
      },
    };
    try {
      const messages = await unlessAborted(signal, () => work(transaction));
      isOver = true;
      await close();
      return { messages, end: () => trail.end() };
    } catch (error) {
      isOver = true;
      loan.end();
      // This connection stays open, so a nested transaction that outlived the rollback would write outside it.
      if (database.isFragile) await Promise.allSettled(loan.nested);
      // The application's error may be about any socket, so the transaction's own connection is asked.
      const refusal = await backend.settle();
      const isAlive = refusal === undefined || sqlStateOf(refusal) === TRANSACTION_ABORTED;
      const loss = isAlive || signal.aborted ? undefined : [error, refusal].find(isConnectionFault);
      this.#failure = { error: loss ? connectionLost(loss) : (asFullDisk(error) ?? error) };
      throw error;
    }
  }

  /** Writes the store's rows, and lifts the guard against a commit. Gives what is left to send with the COMMIT. */
  async #finish(
    given: Session,
    messages: readonly OutboxMessage[],
    end: () => Promise<TrailEnd>,
    isFramed: boolean,
  ): Promise<string> {
    const { roles, partners, auditRetention } = this.#plan;
    const finishing = (this.#finishing = finishingBy(partners, messages, this.#deliveries, given.now()));
    const writes = finishing !== undefined || messages.length + this.#last.length + this.#audit.length > 0;
    const { role } = writes ? await end() : { role: undefined };
    const session = roles.hasChanged(role) ? asRole(given, roles.role) : given;
    this.#hasGuessedRole = this.#trustsRole && role === undefined && writes;
    this.#locksKeys = messages.some(({ lane }) => lane !== undefined);
    const isInline = isFramed && session === given;
    const inline = isInline ? finishing?.inline() : undefined;
    // The audit's rows join a statement that is sent anyway, or else the COMMIT.
    const audit =
      this.#audit.length > 0
        ? addAudit(session, this.#audit, auditRetention, !finishing && messages.length === 0)
        : undefined;
    let left = this.#last;
    if (finishing && audit) left.push(`select ${audit} as done`);
    if (inline) left.unshift(inline);
    else if (finishing) this.#finished = await session.query(...finishing.alone());
    else if (messages.length > 0) await finishTransaction(session, messages, audit);
    else left = [audit ? `select ${audit} as done` : FINISH_TRANSACTION, ...left];
    if (isInline) return left.join("; ");
    for (const statement of left) await session.run(statement);
    return "";
  }

  async #lockSaga(tx: Tx, id: SagaId): Promise<SagaLock> {
    const { sessionOf, retention, signal } = this.#plan;
    signal.throwIfAborted();
    const session = sessionOf(tx);
    const record = await lockSaga(session, id).catch((error: unknown) => {
      throw isLockWaitOver(error)
        ? storeError("conflict", "The saga instance could not be locked", error)
        : error;
    });
    return {
      record,
      save: (next) => void this.#last.push(saveSaga(session, id, next, retention)),
      remove: () => void this.#last.push(removeSaga(session, id)),
    };
  }

  async #savepoint(tx: Tx): Promise<() => Promise<void>> {
    const session = this.#plan.sessionOf(tx);
    const name = `ackord_${++this.#savepoints}`;
    await session.run(`savepoint ${name}`);
    return () => session.run(`rollback to savepoint ${name}`);
  }

  #explain(error: unknown): unknown {
    if (this.#hasGuessedRole && sqlStateOf(error) === PERMISSION_DENIED) {
      this.#plan.roles.distrust();
      return storeError("conflict", "The transaction may have changed its role", error);
    }
    return explainFailure(error, {
      stage: this.#stage,
      signal: this.#plan.signal,
      locksKeys: this.#locksKeys,
      writesAtCommit: this.#last.length + this.#audit.length > 0,
    });
  }
}
