import type { StopSignal } from "../../base/wait.js";

/** Enough for an endpoint that asks a second, which asks a third. */
const FEWEST_RESERVED = 3;

/**
 * Shares a pool's connections among endpoints. Some are kept for endpoints that have none, since the handlers that
 * hold the others may be waiting for one of those to answer. Otherwise handlers take their turns in order.
 */
export class TransactionSlots {
  #limit = Infinity;
  /** How many slots may go to endpoints that already have one. */
  #shared = Infinity;
  #taken = 0;
  /** Has only the endpoints that hold a slot. */
  readonly #held = new Map<string, number>();
  /** Bounded by the endpoints' concurrency. */
  readonly #waiting = new Map<() => void, string>();

  /** Each endpoint gets a slot of its own, unless that would leave the busy ones less than half. */
  fit(limit: number, endpoints: number): void {
    this.#limit = limit;
    this.#shared = limit - Math.min(limit, endpoints, Math.max(FEWEST_RESERVED, Math.ceil(limit / 2)));
  }

  /** Gives a promise only if there is a wait. It rejects, with no slot taken, if `signal` aborts first. */
  take(endpoint: string, signal: StopSignal): Promise<void> | undefined {
    if (this.#tryToTake(endpoint)) return undefined;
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
      this.#waiting.set(admit, endpoint);
    });
  }

  give(endpoint: string): void {
    const held = this.#held.get(endpoint) ?? 0;
    if (held > 1) this.#held.set(endpoint, held - 1);
    else this.#held.delete(endpoint);
    this.#taken--;
    for (const [admit, waiter] of this.#waiting) if (this.#tryToTake(waiter)) return admit();
  }

  #tryToTake(endpoint: string): boolean {
    const held = this.#held.get(endpoint) ?? 0;
    if (this.#taken >= this.#limit || (held > 0 && this.#taken - this.#held.size >= this.#shared))
      return false;
    this.#held.set(endpoint, held + 1);
    this.#taken++;
    return true;
  }
}
