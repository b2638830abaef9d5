import type { z } from "zod";
import { AckordError } from "../../base/errors.js";
import type { Abort } from "../../base/lazy-signal.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { Delivery } from "../../seam/receiver.js";
import type { Draft } from "../../send/composer.js";
import type { SendSettings } from "../../send/send-options.js";
import type { Incoming } from "./incoming.js";
import type { Wait } from "../outcomes.js";
import type { Store } from "../../seam/store.js";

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
}

/** What happens between begin and commit. */
export interface Work {
  readonly incoming: Incoming;
  /** Decoded and validated. */
  readonly payload: unknown;
  /** The messages of the attempt, of which there is usually one. */
  readonly members: readonly Incoming[];
  /** Those of them that `perform` gave to the handler. */
  readonly performed: readonly Incoming[];
  /** The attempt's, from 1. */
  readonly number: number;
  /** What brought each of them. */
  readonly deliveries: readonly Delivery[];
  /** Aborts at the shutdown deadline, when the message has been given back. */
  readonly shutdown: Abort;
  /** `ctx.signal`. The endpoint's timeout counts from the call to `perform`. */
  readonly abort: Abort;
  /** Runs the middleware and the handler, and gives their sends, which have been through the outgoing stages. */
  perform(performance?: Performance): Promise<readonly OutgoingMessage[]>;
}

/** What a unit of work adds to an attempt. */
export interface Performance {
  /** Goes on the context. */
  readonly additions?: object | undefined;
  /** The handler does not get the members with these idempotency keys, which must not be all of them. */
  readonly done?: ReadonlySet<string> | undefined;
  readonly savepoint?: Savepoint | undefined;
  /**
   * Called during each `ctx.publish` and `ctx.send`. Its `message` is the object that `perform` gives later. Know it by
   * that object, since an outgoing stage may still change its fields, the send id among them.
   */
  readonly onSend?: (draft: Draft) => void;
  /** Validates the options of those calls, for a unit of work that takes more than the usual ones. */
  readonly sendOptions?: z.ZodType<SendSettings>;
  /** The store whose transaction writes those calls' messages. */
  readonly store?: Store;
}

/** Comes before each `next()`, and gives what undoes its writes if it rejects, since its sends are then dropped. */
export type Savepoint = () => Promise<() => Promise<void>>;

/** An earlier attempt, perhaps in another process, has committed. The message is settled with no run. */
export const ALREADY_DONE: unique symbol = Symbol("already done");

/** The attempt failed through no fault of its message. It is not counted, and is made again after a wait. */
export class InterruptedError extends AckordError {
  override readonly name: string = "InterruptedError";
  readonly wait: Wait;

  constructor(cause: Error, wait: Wait) {
    super("interrupted", cause.message, { cause });
    this.wait = wait;
  }
}

/** With no store, begin and commit do nothing. */
export const NO_TRANSACTION: UnitOfWork = { run: (work) => work.perform() };
