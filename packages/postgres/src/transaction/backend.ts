import { systemClock } from "@ackord/core/adapter";
import { within } from "@ackord/core/internal";
import { isClientTimeout } from "../faults.js";
import type { Begun } from "../sql/begin-transaction.js";
import { endTransaction } from "../sql/end-backend.js";
import type { Session } from "../sql/session.js";

/** The server answers an empty statement even in a transaction that has failed. */
const HEARTBEAT = "/* Ackord: this process is alive */";
/** How long a rollback waits for the order to end its transaction, which may itself wait for a connection. */
const ENDING_WAIT = 1_000;

/** The server's side of one transaction: keeps it alive, and sees that it ends. */
export class Backend {
  isReleased = false;
  readonly #session: Session;
  readonly #pool: Session;
  readonly #isFragile: boolean;
  /** `undefined` until the transaction has begun, and for an embedded database. */
  #begun: Begun | undefined;
  #heartbeat: { cancel(): void } | undefined;
  #ending: Promise<void> | undefined;

  constructor(session: Session, pool: Session, isFragile = false) {
    this.#isFragile = isFragile;
    this.#session = session;
    this.#pool = pool;
  }

  /** The server ends a transaction that is silent for `freezeTimeout`, which frees a frozen process's locks. */
  watch(begun: Begun, freezeTimeout: number): void {
    this.#begun = begun;
    const wait = (): void => {
      if (this.#begun) this.#heartbeat = systemClock.setTimer(freezeTimeout / 3, beat);
    };
    const beat = (): void => void this.#session.run(HEARTBEAT).then(wait, wait);
    if (begun.needsHeartbeat) wait();
  }

  /** Ends the transaction on the server, whatever statement it is in. */
  end(): void {
    if (this.#begun)
      this.#ending ??= endTransaction(this.#pool, this.#begun, this.#isFragile).catch(() => {});
  }

  /**
   * Comes before a rollback, and gives what a query on the connection is refused with, if anything. A ROLLBACK that
   * timed out in the client's queue would never be sent, so this waits until the connection is free or dead.
   */
  async settle(): Promise<unknown> {
    if (this.#ending) await within(systemClock, ENDING_WAIT, this.#ending);
    const first = await this.#ping();
    for (let refusal = first; isClientTimeout(refusal); refusal = await this.#ping()) this.end();
    return first;
  }

  /** The commit or rollback is the library's from here, and the connection may soon be someone else's. */
  release(): void {
    this.isReleased = true;
    this.#begun = undefined;
    this.#heartbeat?.cancel();
  }

  async #ping(): Promise<unknown> {
    if (this.isReleased) return undefined;
    return this.#session.run("select 'alive' as state").catch((error: unknown) => error);
  }
}
