/** A promise that knows whether anyone has been told how it ended. */
export class WatchedCall<Value> implements Promise<Value> {
  readonly [Symbol.toStringTag]: string = "Promise";
  readonly work: Promise<Value>;
  #isSettled = false;
  #hasObserver = false;

  constructor(work: Promise<Value>) {
    this.work = work;
    const settled = (): void => void (this.#isSettled = true);
    work.then(settled, settled);
  }

  get wasSeen(): boolean {
    return this.#isSettled && this.#hasObserver;
  }

  // oxlint-disable-next-line unicorn/no-thenable -- being awaited is what it is for.
  then<Fulfilled = Value, Rejected = never>(
    onFulfilled?: ((value: Value) => Fulfilled | PromiseLike<Fulfilled>) | null,
    onRejected?: ((reason: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Fulfilled | Rejected> {
    this.#hasObserver = true;
    return this.work.then(onFulfilled, onRejected);
  }

  catch<Rejected = never>(
    onRejected?: ((reason: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Value | Rejected> {
    return this.then(undefined, onRejected);
  }

  finally(onFinally?: (() => void) | null): Promise<Value> {
    return this.then(undefined, undefined).finally(onFinally);
  }
}
