import { LinkedQueue, type Place } from "../../base/linked-queue.js";

/** A process's name in a ledger, and how long the ledger counts its permits as usable. */
export interface Lease {
  readonly holder: string;
  /** On the monotonic clock. */
  validUntil: number;
}

/** Where a permit goes when it ends. */
export interface PermitOwner {
  ended(lease: Lease, isSpent: boolean): void;
}

/** One run's claim to one start. */
export class Permit {
  /** It is `"asked"` until the ledger has answered, and `"refused"` while it waits in line after that. */
  state: "asked" | "refused" | "granted" | "ended" = "asked";
  place: Place<Permit> | undefined;

  readonly #owner: PermitOwner;
  #lease: Lease | undefined;
  #wake: (() => void) | undefined;

  constructor(owner: PermitOwner) {
    this.#owner = owner;
  }

  /** A permit lapses if its lease could not be renewed. */
  hasLapsed(now: number): boolean {
    return this.#lease !== undefined && this.#lease.validUntil <= now;
  }

  /** Resolves at the next call to `wake`. Only the latest caller is woken. */
  changed(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  wake(): void {
    this.#wake?.();
  }

  refuse(): void {
    if (this.state !== "asked") return;
    this.state = "refused";
    this.wake();
  }

  grant(lease: Lease): void {
    this.state = "granted";
    this.#lease = lease;
    this.wake();
  }

  /** Leaves the line, or gives the permit back, spent or not. Does nothing the second time. */
  end(isSpent: boolean): void {
    const lease = this.#lease;
    this.state = "ended";
    this.#lease = undefined;
    LinkedQueue.leave(this.place);
    if (lease) this.#owner.ended(lease, isSpent);
    this.wake();
  }
}
