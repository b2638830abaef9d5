/** `instanceof Promise` would miss one from another realm or library. */
export function isThenable<Value>(value: Value | Promise<Value>): value is Promise<Value> {
  return typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === "function";
}

/** Keeps a user's promise that nobody may wait for from ending the process as an unhandled rejection. */
export function ignoreRejection<Result>(result: Result): Result {
  if (isThenable<unknown>(result)) result.then(undefined, () => {});
  return result;
}

/** Passes on what a user's callback gave, and throws if that is a promise, for which the caller cannot wait. */
export function synchronous<Result>(callback: string, result: Result): Result {
  if (isThenable(ignoreRejection(result))) throw new TypeError(`${callback} must be synchronous`);
  return result;
}
