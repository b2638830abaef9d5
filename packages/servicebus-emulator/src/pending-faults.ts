export type Throttled = "send" | "receive" | "settlement" | "renewal" | "admin";
export type Fault = "swallow-settlement" | "swallow-send-answer" | "lose-link" | `throttle-${Throttled}`;

/** The faults that wait for an operation to strike. */
export class PendingFaults {
  readonly #counts = new Map<Fault, number>();

  add(fault: Fault, count: number): void {
    this.#counts.set(fault, (this.#counts.get(fault) ?? 0) + count);
  }

  /** Uses up one such fault, if there is one. */
  strikes(fault: Fault): boolean {
    if (!this.#counts.get(fault)) return false;
    this.add(fault, -1);
    return true;
  }
}
