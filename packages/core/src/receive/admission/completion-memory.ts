import { LRUCache } from "lru-cache";
import type { Clock } from "../../base/clock.js";
import { AckordError } from "../../base/errors.js";
import { answerWithin } from "../../base/wait.js";
import type { FinalSettlement } from "../../seam/receiver.js";
import { COMPLETE } from "../outcomes.js";
import type { TrackingSettings } from "./tracking-options.js";

/** How a message ended. A dead letter has the broker's identity for it, where the broker gives one. */
export type Remembered = FinalSettlement & { readonly identity?: string | undefined };

const DEAD_LETTERED_ELSEWHERE: FinalSettlement = {
  kind: "dead-letter",
  reason: "AlreadyDeadLettered",
  description: "Another consumer had dead-lettered this message, but its settlement was lost",
};

/** Remembers how messages ended, so that a redelivery can end the same way with no run. */
export class CompletionMemory {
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

  #ask(call: Promise<unknown> | undefined): Promise<unknown> {
    const timeout = this.#settings.storeTimeout;
    const timedOut = (): Error =>
      new AckordError("store-timeout", `The completion store did not answer within ${timeout} ms`);
    return answerWithin({ clock: this.#clock, timeout, timedOut }, () => Promise.resolve(call));
  }

  #createCache(): LRUCache<string, Remembered> {
    const { max, ttl } = this.#settings;
    return new LRUCache({
      // Given `max`, lru-cache allocates every entry at once, which an idle endpoint would keep for nothing.
      maxSize: max,
      sizeCalculation: () => 1,
      ttl,
      // It reads a start time of 0 as "never expires", and caches the time on a real timer unless told not to.
      ttlResolution: 0,
      perf: { now: () => this.#clock.monotonic() + 1 },
    });
  }
}
