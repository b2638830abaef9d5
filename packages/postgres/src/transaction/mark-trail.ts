import { StoreError } from "@ackord/core";
import type { Row } from "../database.js";
import { sqlStateOf } from "../faults.js";
import { readMark } from "../sql/marks.js";
import { TRANSACTION_ABORTED } from "./explain-failure.js";
import type { Loan } from "./lend.js";

/** What a trail needs of its transaction. */
export interface TrailOptions {
  readonly loan: Pick<Loan<unknown>, "uses" | "nested">;
  /** Queues a statement on the connection before it returns, and gives its row. */
  readonly ask: (text: string) => Promise<Row | undefined>;
  /** Whether `flush` is called before each of the application's statements. A mark then waits for one to follow it. */
  readonly isLazy: boolean;
  /** Whether the role is worth a statement of its own, when no mark needs one. */
  readonly needsRole: boolean;
}

/** The transaction as the application has left it. */
export interface TrailEnd {
  readonly undone: ReadonlySet<number>;
  /** `undefined` if nothing has asked for it. */
  readonly role: string | undefined;
}

/**
 * Finds out which points of a transaction were rolled back to a savepoint. Each mark replaces a setting and notes
 * the mark that it replaced, so the marks that stand are those on the way back from the setting's last value.
 */
export class MarkTrail {
  readonly #options: TrailOptions;
  /** For each mark that was set, the one before it. */
  readonly #before = new Map<number, number>();
  readonly #answers: Promise<unknown>[] = [];
  #last = 0;
  #isUnsent = false;
  /** The latest mark, while it has no answer. */
  #inFlight: { readonly uses: number; readonly answer: Promise<Row | undefined> } | undefined;
  #end: Promise<TrailEnd> | undefined;

  constructor(options: TrailOptions) {
    this.#options = options;
  }

  mark(): number {
    // No savepoint can be open yet.
    if (this.#options.loan.uses === 0) return 0;
    if (this.#end || this.#isUnsent || this.#current()) return this.#last;
    this.#last++;
    this.#isUnsent = true;
    if (!this.#options.isLazy) this.flush();
    return this.#last;
  }

  flush(): void {
    if (!this.#isUnsent || this.#end) return;
    this.#isUnsent = false;
    const { loan, ask } = this.#options;
    const mark = this.#last;
    const answer = ask(readMark(mark))
      .then(
        (row) => (this.#before.set(mark, markIn(row)), row),
        // After an SQL error, only a rollback to a savepoint lets the transaction commit, and that undoes the mark.
        (error: unknown) => (sqlStateOf(error) === TRANSACTION_ABORTED ? undefined : Promise.reject(error)),
      )
      .finally(() => this.#inFlight?.answer === answer && (this.#inFlight = undefined));
    answer.catch(() => {});
    this.#answers.push(answer);
    // A nested transaction that is open may end without a use of the loan.
    this.#inFlight = loan.nested.size === 0 ? { uses: loan.uses, answer } : undefined;
  }

  /** Call this once the application has finished with the transaction. */
  end(): Promise<TrailEnd> {
    return (this.#end ??= this.#read());
  }

  /** The latest mark's answer, if nothing can have followed that mark. */
  #current(): Promise<Row | undefined> | undefined {
    return this.#inFlight?.uses === this.#options.loan.uses ? this.#inFlight.answer : undefined;
  }

  async #read(): Promise<TrailEnd> {
    const { loan, ask, needsRole } = this.#options;
    const sent = this.#isUnsent ? this.#last - 1 : this.#last;
    if (loan.uses === 0 || (sent === 0 && !needsRole)) return { undone: new Set(), role: undefined };
    const latest = await this.#current();
    await Promise.all(this.#answers);
    const row = latest ?? (await ask(readMark()));
    const undone = new Set(Array.from({ length: sent }, (_, index) => index + 1));
    let mark = latest || sent === 0 ? sent : markIn(row);
    for (; mark > 0; mark = this.#before.get(mark) ?? 0) undone.delete(mark);
    return { undone, role: String(row?.["role"]) };
  }
}

function markIn(row: Row | undefined): number {
  if (row?.["mark"]) return Number(row["mark"]);
  throw new StoreError(
    "broken",
    "The application ended the transaction, or ran RESET ALL in it. To roll it back, throw an error",
  );
}
