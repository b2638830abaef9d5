import { soon } from "./wait.js";

/** An abort that costs nothing until its `signal` is read. */
export interface Abort {
  /** Costs nothing to read. */
  readonly aborted: boolean;
  /** Built when it is first read. */
  readonly signal: AbortSignal;
}

/** An `AbortController` that is only built if someone asks for its signal, which most handlers never do. */
export class LazySignal implements Abort {
  #controller: AbortController | undefined;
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

  abort(reason: Error): void {
    if (this.#reason) return;
    this.#reason = reason;
    const controller = this.#controller;
    // Abort listeners are user code, and the caller may be inside a client's frame handling.
    if (controller) soon(() => controller.abort(reason));
  }
}
