import { AckordError } from "../../base/errors.js";
import type { Abort } from "../processor.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { Incoming } from "./incoming.js";

/**
 * Begins and commits each attempt of an endpoint:
 *
 *     decode ─ begin ─ middleware ─ handler ─ check its sends ─ commit ─ send ─ remember ─ settle
 */
export interface UnitOfWork {
  /** Why no attempt can begin, while that is so. */
  readonly outage?: Error | undefined;

  /**
   * Begins, calls `work.perform` at most once, and commits. Gives the sends that the commit did not make safe,
   * which are confirmed before the settlement. A rejection fails the attempt, and must leave nothing committed,
   * unless the next attempt can find out. It must not settle while `perform` is pending.
   */
  run(work: Work): Promise<readonly OutgoingMessage[] | typeof ALREADY_DONE>;

  /** The reply that an attempt at this request has committed, in any process. */
  findReply?(incoming: Incoming): Promise<OutgoingMessage | undefined>;
}

/** What happens between begin and commit. */
export interface Work {
  readonly incoming: Incoming;
  /** Decoded and validated. */
  readonly payload: unknown;
  /** One message, or those of a batch. */
  readonly members: readonly Incoming[];
  /** Aborts at the shutdown deadline, when the message has been given back. */
  readonly shutdown: Abort;
  /** `ctx.signal`. The endpoint's timeout counts from the call to `perform`. */
  readonly abort: Abort;
  /**
   * Runs the middleware and the handler, with `additions` on their context, and gives their checked sends. A batch
   * leaves out the members whose idempotency keys are in `done`, which must not be all of them.
   */
  perform(
    additions?: object,
    done?: ReadonlySet<string>,
    savepoint?: Savepoint,
  ): Promise<readonly OutgoingMessage[]>;
}

/** Comes before each `next()`, and gives what undoes its writes if it rejects, since its sends are then dropped. */
export type Savepoint = () => Promise<() => Promise<void>>;

/** An earlier attempt, perhaps in another process, has committed. The message is settled with no run. */
export const ALREADY_DONE: unique symbol = Symbol("already done");

/** The attempt failed through no fault of its message. It is not counted, and is made again after a wait. */
export class InterruptedError extends AckordError {
  override readonly name: string = "InterruptedError";
  /** Resolves when it is worth trying again, or as soon as `signal` aborts. Never rejects. */
  readonly wait: (signal: AbortSignal) => Promise<void>;

  constructor(cause: Error, wait: (signal: AbortSignal) => Promise<void>) {
    super("interrupted", cause.message, { cause });
    this.wait = wait;
  }
}

/** With no store, begin and commit do nothing. */
export const NO_TRANSACTION: UnitOfWork = { run: (work) => work.perform() };
