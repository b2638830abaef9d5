import type { DeliveryEvent, MessageContext, Next } from "@ackord/core";
import type { BusProcess } from "./bus-process.js";
import { currentRun, type HandlerRun } from "./handler-run.js";

/** Hears how handlers get on. Only `woke` is called for a process that has crashed. */
export interface HandlerObserver {
  /** `tx` is set on a transactional endpoint. */
  starting(run: HandlerRun, attempt: number, tx: unknown): void;
  reached(run: HandlerRun, name: string): void;
  ended(run: HandlerRun): void;
  /** Something has happened that may set the handler to work. */
  woke(run: HandlerRun): void;
}

/** Knows which handlers are running, those that the bus has given up on included. */
export class HandlerWatch {
  readonly #observer: HandlerObserver;
  readonly #running = new Set<HandlerRun>();

  constructor(observer: HandlerObserver) {
    this.#observer = observer;
  }

  get running(): ReadonlySet<HandlerRun> {
    return this.#running;
  }

  /** The handler that is making this call, if any is. */
  get caller(): HandlerRun | undefined {
    const run = currentRun.getStore();
    return run && this.#running.has(run) ? run : undefined;
  }

  /** The innermost middleware of an endpoint. */
  middleware(endpoint: string, process: BusProcess): (ctx: MessageContext, next: Next) => Promise<void> {
    const observer = this.#observer;
    const { crashed } = process;
    return async (ctx, next) => {
      const { id, type, attempt, signal } = ctx;
      const reached = (name: string): void => {
        if (!crashed.aborted && this.#running.has(run)) observer.reached(run, name);
      };
      const run: HandlerRun = { endpoint, id, type, process, sleeps: 0, hasLostLease: false, reached };
      const wake = (): void => observer.woke(run);
      this.#running.add(run);
      signal.addEventListener("abort", wake);
      wake();
      try {
        if (!crashed.aborted) observer.starting(run, attempt, Reflect.get(ctx, "tx"));
        if (!crashed.aborted) await currentRun.run(run, next);
      } finally {
        this.#running.delete(run);
        signal.removeEventListener("abort", wake);
        wake();
        if (!crashed.aborted) observer.ended(run);
        // Outer middleware sees a failure and rolls back. Once the bus is closed, no retry or `onError` follows.
        if (crashed.aborted) await process.bury();
        crashed.throwIfAborted();
      }
    };
  }

  leaseLost({ endpoint, id }: DeliveryEvent): void {
    for (const run of this.#running) {
      if (run.endpoint !== endpoint || run.id !== id || run.hasLostLease) continue;
      run.hasLostLease = true;
      this.#observer.woke(run);
    }
  }

  /** A crash ends the calling handler's sleep, so that it goes no further. */
  sleep(signal: AbortSignal | undefined, sleep: (signal?: AbortSignal) => Promise<void>): Promise<void> {
    const crashed = this.caller?.process.crashed;
    return this.wait(() =>
      sleep(signal && crashed ? AbortSignal.any([signal, crashed]) : (signal ?? crashed)),
    );
  }

  /** Notes that the calling handler waits for the bus or its clock, and so is not busy. */
  async wait<Result>(work: () => Promise<Result>): Promise<Result> {
    const run = this.caller;
    if (!run) return work();
    run.sleeps++;
    try {
      return await work();
    } finally {
      run.sleeps--;
      this.#observer.woke(run);
    }
  }
}
