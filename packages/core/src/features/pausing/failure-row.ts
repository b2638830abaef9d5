import { LRUCache } from "lru-cache";
import type { Incoming } from "../../receive/attempt/incoming.js";

const MAX_REMEMBERED = 10_000;
/** With no other message to try, an outage looks like a bad message. This many probes outlast most outages. */
const MAX_LONE_PROBES = 200;

/** Counts the failures since the last success, and tells one bad message from an outage. */
export class FailureRow {
  length = 0;

  /** For each message that has failed: how many successes there had been by then. */
  readonly #failed = new LRUCache<string, number>({ maxSize: MAX_REMEMBERED, sizeCalculation: () => 1 });
  #successes = 0;
  /** The messages in the row, up to the second. */
  readonly #messages = new Set<string>();
  #probes = 0;

  succeeded(): void {
    this.#successes++;
    this.clear();
  }

  clear(): void {
    this.length = this.#probes = 0;
    this.#messages.clear();
  }

  /**
   * Adds a failure, and says whether it may be an outage. It is the message's own if no other has failed in this row,
   * and another has succeeded since it first failed.
   */
  add(members: readonly Incoming[], isProbe: boolean): boolean {
    for (const { idempotencyKey } of members) {
      if (this.#messages.size < 2) this.#messages.add(idempotencyKey);
      if (!this.#failed.has(idempotencyKey)) this.#failed.set(idempotencyKey, this.#successes);
    }
    if (this.#messages.size === 1) {
      const { idempotencyKey } = members[0] as Incoming;
      if (isProbe && ++this.#probes >= MAX_LONE_PROBES) this.#failed.set(idempotencyKey, -1);
      if (this.#failed.get(idempotencyKey) !== this.#successes) return false;
    }
    this.length++;
    return true;
  }
}
