import { type StopSignal, unlessAborted } from "../../base/wait.js";

/** Named locks, each held until its transaction ends. */
export class MemoryLocks {
  readonly #held = new Map<string, Promise<void>>();

  /** Takes all the names at once, so that two callers never wait for each other. `end` must not reject. */
  async take(names: readonly string[], end: Promise<void>, signal: StopSignal): Promise<void> {
    for (let taken; (taken = names.find((name) => this.#held.has(name))) !== undefined;) {
      const released = this.#held.get(taken);
      await unlessAborted(signal, async () => released);
    }
    const released = end.then(() => names.forEach((name) => this.#held.delete(name)));
    for (const name of names) this.#held.set(name, released);
  }
}
