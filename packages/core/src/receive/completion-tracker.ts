import { LRUCache } from "lru-cache";
import type { Clock } from "../clock.js";
import { AckordError } from "../errors.js";
import { GAVE_UP, within } from "../flow/wait.js";
import type { FinalSettlement } from "../seam/receiver.js";
import type { TrackingSettings } from "./tracking-options.js";

/** How a message ended. A dead letter has the broker's identity for it, where the broker gives one. */
export type Remembered = FinalSettlement & { readonly identity?: string | undefined };

export const COMPLETE: FinalSettlement = { kind: "complete" };

const DEAD_LETTERED_ELSEWHERE: FinalSettlement = {
  kind: "dead-letter",
  reason: "AlreadyDeadLettered",
  description: "Another consumer had dead-lettered this message, but its settlement was lost",
};

/** Remembers how messages ended, so that a redelivery can end the same way with no run. */
export class CompletionTracker {
  readonly #settings: TrackingSettings<never>;
  readonly #clock: Clock;
  readonly #recent: LRUCache<string, Remembered>;
  /** Messages that are sure to come again. They are kept apart so that routine traffic cannot evict them. */
  #owed: LRUCache<string, Remembered> | undefined;

  constructor(settings: TrackingSettings<never>, clock: Clock) {
    this.#settings = settings;
    this.#clock = clock;
    this.#recent = this.#createCache();
  }

  get isShared(): boolean {
    return this.#settings.store !== undefined;
  }

  recall(key: string): Remembered | undefined {
    return this.#recent.get(key) ?? this.#owed?.get(key);
  }

  remember(key: string, outcome: Remembered): void {
    this.#recent.set(key, outcome);
  }

  /** The settlement is known to have failed. */
  protect(key: string, outcome: Remembered): void {
    (this.#owed ??= this.#createCache()).set(key, outcome);
  }

  /** Rejects if the store fails or is slow. */
  async recallShared(key: string): Promise<FinalSettlement | undefined> {
    const outcome = await this.#ask(this.#settings.store?.get(key));
    if (outcome === "complete") return COMPLETE;
    return outcome === "dead-letter" ? DEAD_LETTERED_ELSEWHERE : undefined;
  }

  /** Rejects if the store fails or is slow. */
  async rememberShared(key: string, outcome: FinalSettlement): Promise<void> {
    await this.#ask(this.#settings.store?.set(key, outcome.kind, this.#settings.ttl));
  }

  async #ask(call: Promise<unknown> | undefined): Promise<unknown> {
    const { storeTimeout } = this.#settings;
    const answer = await within(this.#clock, storeTimeout, Promise.resolve(call));
    if (answer !== GAVE_UP) return answer;
    throw new AckordError("store-timeout", `The completion store did not answer within ${storeTimeout} ms`);
  }

  #createCache(): LRUCache<string, Remembered> {
    const { max, ttl } = this.#settings;
    // lru-cache reads a start time of 0 as "never expires", and caches the time on a real timer unless told not to.
    return new LRUCache({ max, ttl, ttlResolution: 0, perf: { now: () => this.#clock.monotonic() + 1 } });
  }
}
