/** Limits how many handlers hold a connection at once. The others wait their turn, in order. */
export class TransactionSlots {
  limit = Infinity;
  #taken = 0;
  /** Bounded by the endpoints' concurrency. */
  readonly #waiting = new Set<() => void>();

  /** Gives a promise only if there is a wait. It rejects, with no slot taken, if `signal` aborts first. */
  take(signal: AbortSignal): Promise<void> | undefined {
    if (this.#taken < this.limit) {
      this.#taken++;
      return undefined;
    }
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const admit = (): void => {
        this.#waiting.delete(admit);
        signal.removeEventListener("abort", leave);
        resolve();
      };
      const leave = (): void => {
        this.#waiting.delete(admit);
        reject(signal.reason);
      };
      signal.addEventListener("abort", leave);
      this.#waiting.add(admit);
    });
  }

  give(): void {
    const [next] = this.#waiting;
    if (next) next();
    else this.#taken--;
  }
}
