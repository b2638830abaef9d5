interface Waiter {
  readonly owner: string;
  readonly bytes: number;
  readonly start: () => void;
}

/**
 * Bounds the bytes that are held at once, first come first served. An owner that holds none may always take some, since
 * a handler that holds the whole budget may be waiting for that owner's answer.
 */
export class ByteBudget {
  readonly limit: number;
  readonly #held = new Map<string, number>();
  readonly #waiters = new Set<Waiter>();
  #total = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  /** Runs `work` once there is room. If `signal` aborts first, it rejects with the reason. */
  async during<Result>(
    owner: string,
    bytes: number,
    signal: AbortSignal,
    work: () => Promise<Result>,
  ): Promise<Result> {
    await this.#take(owner, bytes, signal);
    try {
      return await work();
    } finally {
      this.#count(owner, -bytes);
      this.#serve();
    }
  }

  #take(owner: string, bytes: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = (): void => {
        this.#waiters.delete(waiter);
        this.#serve();
        reject(signal.reason as Error);
      };
      const start = (): void => {
        signal.removeEventListener("abort", leave);
        resolve();
      };
      const waiter = { owner, bytes, start };
      signal.addEventListener("abort", leave);
      this.#waiters.add(waiter);
      this.#serve();
    });
  }

  #serve(): void {
    let isBlocked = false;
    for (const waiter of this.#waiters) {
      isBlocked ||= this.#total + waiter.bytes > this.limit;
      if (isBlocked && this.#held.get(waiter.owner)) continue;
      this.#waiters.delete(waiter);
      this.#count(waiter.owner, waiter.bytes);
      waiter.start();
    }
  }

  #count(owner: string, bytes: number): void {
    this.#held.set(owner, (this.#held.get(owner) ?? 0) + bytes);
    this.#total += bytes;
  }
}
