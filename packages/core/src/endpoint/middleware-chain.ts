import type { Decoded } from "./decode.js";
import type { HandlerContext, Middleware } from "./handler-context.js";

/**
 * Runs a handler inside its middleware.
 *
 * A middleware that forgets to await `next()` would have the message acknowledged while the handler still runs,
 * or after it failed unseen. So a `next()` that nobody waited for is awaited here, and its failure counts.
 */
export async function runChain(
  chain: readonly Middleware[],
  { handler, payload }: Decoded,
  ctx: HandlerContext,
  depth: number = 0,
): Promise<void> {
  const middleware = chain[depth];
  if (!middleware) {
    await handler(payload, ctx);
    return;
  }
  const calls: WatchedCall[] = [];
  let hasReturned = false;
  const next = (): Promise<void> => {
    if (hasReturned) throw new Error("next() was called after its middleware had returned");
    const call = new WatchedCall(runChain(chain, { handler, payload }, ctx, depth + 1));
    calls.push(call);
    return call;
  };
  try {
    await middleware(ctx, next);
  } catch (error) {
    // A retry must not overlap a handler that is still running.
    await Promise.allSettled(calls.map((call) => call.work));
    throw error;
  } finally {
    hasReturned = true;
  }
  for (const call of calls) if (!call.wasSeen) await call.work;
}

/** A promise that knows whether anyone has been told how it ended. */
class WatchedCall implements Promise<void> {
  readonly [Symbol.toStringTag]: string = "Promise";
  readonly work: Promise<void>;
  #isSettled = false;
  #hasObserver = false;

  constructor(work: Promise<void>) {
    this.work = work;
    const settled = (): void => void (this.#isSettled = true);
    work.then(settled, settled);
  }

  get wasSeen(): boolean {
    return this.#isSettled && this.#hasObserver;
  }

  // oxlint-disable-next-line unicorn/no-thenable -- being awaited is what it is for.
  then<Fulfilled = void, Rejected = never>(
    onFulfilled?: ((value: void) => Fulfilled | PromiseLike<Fulfilled>) | null,
    onRejected?: ((reason: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Fulfilled | Rejected> {
    this.#hasObserver = true;
    return this.work.then(onFulfilled, onRejected);
  }

  catch<Rejected = never>(
    onRejected?: ((reason: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<void | Rejected> {
    return this.then(undefined, onRejected);
  }

  finally(onFinally?: (() => void) | null): Promise<void> {
    return this.then(undefined, undefined).finally(onFinally);
  }
}
