/** After this many transactions that kept the pool's role, and none that changed it, the rest are taken to keep it. */
const ENOUGH = 20;

/**
 * The store writes its rows as the pool's role. Asking whether a transaction has changed it costs a round trip, which
 * an application that never does so is spared. If one then does, it is tried again, and every later one is asked.
 */
export class RoleWatch {
  /** That of the pool's connections. */
  role = "none";
  #kept = 0;

  get mustAsk(): boolean {
    return this.#kept < ENOUGH;
  }

  /** Notes a transaction's answer, and says whether it has changed its role. */
  hasChanged(role: string | undefined): boolean {
    if (role === undefined) return false;
    if (role === this.role) this.#kept++;
    else this.distrust();
    return role !== this.role;
  }

  distrust(): void {
    this.#kept = -Infinity;
  }
}
