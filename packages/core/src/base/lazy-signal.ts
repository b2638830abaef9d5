import { soon, type StopSignal } from "./wait.js";

/** An abort that costs nothing until its `signal` is read. */
export interface Abort extends StopSignal {
  /** For user code and other libraries. Built when it is first read. */
  readonly signal: AbortSignal;
}

/** An `AbortController` that is only built if someone asks for its signal, which most handlers never do. */
export class LazySignal implements Abort {
  #controller: AbortController | undefined;
  #listeners: Set<() => void> | undefined;
  #reason: Error | undefined;

  get aborted(): boolean {
    return this.#reason !== undefined;
  }

  get reason(): Error | undefined {
    return this.#reason;
  }

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.#reason) this.#controller.abort(this.#reason);
    }
    return this.#controller.signal;
  }

  throwIfAborted(): void {
    if (this.#reason) throw this.#reason;
  }

  addEventListener(_: "abort", listener: () => void): void {
    (this.#listeners ??= new Set()).add(listener);
  }

  removeEventListener(_: "abort", listener: () => void): void {
    this.#listeners?.delete(listener);
  }

  abort(reason: Error): void {
    if (this.#reason) return;
    this.#reason = reason;
    // Listeners may run user code, and the caller may be inside a client's frame handling.
    soon(() => {
      for (const listener of this.#listeners ?? []) listener();
      this.#controller?.abort(reason);
    });
  }
}
