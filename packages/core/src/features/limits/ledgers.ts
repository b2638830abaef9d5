import type { LimitTerms, PermitAnswer, PermitRequest } from "../../seam/limits.js";
import { Ledger } from "./ledger.js";

const SWEEP_INTERVAL = 1_000;
/** The longest that a key waits before it asks for room again. */
const WAIT_FOR_ROOM = 60_000;

/** The ledgers of limits in memory, by name. */
export class Ledgers {
  readonly #ledgers = new Map<string, Ledger>();
  readonly #most: number;
  readonly #onFull: () => void;
  #sweptAt = -Infinity;

  /** Forgetting a key would let it go over its limit, so beyond `most` a new key has to wait. */
  constructor(most: number = Infinity, onFull: () => void = () => {}) {
    this.#most = most;
    this.#onFull = onFull;
  }

  exchange(terms: LimitTerms, requests: readonly PermitRequest[], now: number): PermitAnswer[] {
    if (now - this.#sweptAt >= SWEEP_INTERVAL) this.sweep(now, Infinity);
    return requests.map((request) => {
      const ledger = this.#ledgers.get(request.name) ?? this.#open(request.name);
      if (ledger) return ledger.exchange(terms, request, now);
      const wait = Math.min(terms.per, WAIT_FOR_ROOM);
      const turns = Array.from({ length: request.book }, () => wait);
      return { held: 0, wait, isContended: false, turns, backlog: 0 };
    });
  }

  sweep(now: number, limit: number): number {
    let deleted = 0;
    for (const [name, { expiry }] of this.#ledgers) {
      if (deleted < limit && expiry <= now && this.#ledgers.delete(name)) deleted++;
    }
    this.#sweptAt = now;
    return deleted;
  }

  #open(name: string): Ledger | undefined {
    if (this.#ledgers.size >= this.#most) {
      this.#onFull();
      return undefined;
    }
    const ledger = new Ledger();
    this.#ledgers.set(name, ledger);
    return ledger;
  }
}
