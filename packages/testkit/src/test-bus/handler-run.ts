import { AsyncLocalStorage } from "node:async_hooks";
import type { DeliveryEvent } from "@ackord/core";
import type { BusProcess } from "./bus-process.js";

/** One call of a handler on a test bus. */
export interface HandlerRun extends DeliveryEvent {
  readonly process: BusProcess;
  /** How many of its calls to `clock.sleep` are pending. */
  sleeps: number;
  hasLostLease: boolean;
  /** It has come to a {@link faultPoint}. */
  reached(name: string): void;
}

type CurrentRun = AsyncLocalStorage<HandlerRun | undefined>;

/** The code under test may take `faultPoint` from the other form of this package, so both share one store. */
const CURRENT_RUN = Symbol.for("ackord.current-run");

/** Tells a handler's calls to the clock and the bus from the test's own. */
export const currentRun: CurrentRun = ((process as { [CURRENT_RUN]?: CurrentRun })[CURRENT_RUN] ??=
  new AsyncLocalStorage());

/** Keeps the work that a handler sets off in the bus from being taken for that handler's. */
export function outsideHandlers<Result>(work: () => Result): Result {
  return currentRun.run(undefined, work);
}

/**
 * Marks a place inside a handler where `exploreFaults` may strike, such as in a fake payment gateway just after it
 * has charged. It throws if the handler's process has crashed. Outside a handler of a test bus it does nothing.
 */
export function faultPoint(name: string): void {
  const run = currentRun.getStore();
  run?.reached(name);
  run?.process.crashed.throwIfAborted();
}
