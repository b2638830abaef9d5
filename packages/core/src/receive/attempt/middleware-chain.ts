import { WatchedCall } from "../../base/watched-call.js";
import { AttemptContext } from "./attempt-context.js";
import type { MessageContext, Next } from "./message-context.js";
import type { HeldSends, SendScope } from "./held-sends.js";
import type { Savepoint } from "./unit-of-work.js";

/** A handler inside its middleware, outermost first. */
export interface Chain {
  readonly middleware: readonly ((ctx: MessageContext, next: Next) => unknown)[];
  readonly handler: (ctx: AttemptContext) => Promise<void>;
  readonly sends: HeldSends;
  /** Only in a transaction. */
  readonly savepoint: Savepoint | undefined;
}

/** Runs a chain from `depth` inwards. */
export function runChain(
  chain: Chain,
  ctx: AttemptContext,
  depth: number = 0,
  scope?: SendScope,
): Promise<void> {
  return depth < chain.middleware.length ? runMiddleware(chain, ctx, depth, scope) : chain.handler(ctx);
}

/**
 * A middleware that forgets to await `next()` would have the message acknowledged while the handler still runs,
 * or after it failed unseen. So a `next()` that nobody waited for is awaited here, and its failure counts.
 */
async function runMiddleware(
  chain: Chain,
  ctx: AttemptContext,
  depth: number,
  scope: SendScope | undefined,
): Promise<void> {
  const calls: WatchedCall<void>[] = [];
  /** The call that was given `ctx` itself. */
  let borrower: SendScope | undefined;
  let hasReturned = false;

  const runRest = async (additions: object | undefined): Promise<void> => {
    const inner: SendScope = { parent: scope, hasFailed: false };
    // Where it can, the rest of the chain gets the same object, since applications key a `WeakMap` by it.
    const lends = !additions && !borrower;
    const innerCtx = lends ? ctx : AttemptContext.fork(ctx, additions);
    if (lends) borrower = inner;
    // What a failed run left running still holds `ctx`, and must not send on behalf of this one.
    const takesOver = lends || borrower?.hasFailed === true;
    if (takesOver) AttemptContext.enter(ctx, borrower);
    AttemptContext.enter(innerCtx, inner);
    try {
      await runChain(chain, innerCtx, depth + 1, inner);
      await chain.sends.ready(inner);
    } catch (error) {
      chain.sends.drop(inner);
      throw error;
    } finally {
      if (takesOver) AttemptContext.enter(ctx, scope);
    }
  };
  const runUndoably = async (savepoint: Savepoint, additions: object | undefined): Promise<void> => {
    // Two calls at once would undo each other's writes.
    await Promise.allSettled(calls.map((call) => call.work));
    const undo = await savepoint();
    try {
      await runRest(additions);
    } catch (error) {
      // If this fails, so does the commit.
      await undo().catch(() => {});
      throw error;
    }
  };
  const next = (additions?: unknown): Promise<void> => {
    if (hasReturned) throw new Error("next() was called after its middleware had returned");
    const added = isPlainObject(additions) ? additions : undefined;
    const call = new WatchedCall(chain.savepoint ? runUndoably(chain.savepoint, added) : runRest(added));
    calls.push(call);
    return call;
  };

  try {
    await chain.middleware[depth]?.(ctx, next as Next);
    hasReturned = true;
    for (const call of calls) if (!call.wasSeen) await call.work;
  } catch (error) {
    hasReturned = true;
    // A retry must not overlap a handler that is still running.
    await Promise.allSettled(calls.map((call) => call.work));
    throw error;
  }
}

/** `next` is often handed to a library as a callback, and is then called with a span or a transaction. */
function isPlainObject(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
