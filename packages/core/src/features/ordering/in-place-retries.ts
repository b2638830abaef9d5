import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Clock } from "../../base/clock.js";
import type { Incoming } from "../../receive/attempt/incoming.js";

/** Above the largest prefetch, so that no message that is held is forgotten. */
const MAX_REMEMBERED = 70_000;

/** How far a message has come. */
export interface RetryProgress {
  /** Of its next attempt, from 1. */
  readonly number: number;
  readonly deferrals: number;
}

/** What a retry copy's headers would say, for the messages of an ordered endpoint. It outlasts a redelivery. */
export class InPlaceRetries {
  readonly #clock: Clock;
  readonly #waiting = new LRUCache<string, RetryProgress & { readonly due: number }>({
    maxSize: MAX_REMEMBERED,
    sizeCalculation: () => 1,
  });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  has(incoming: Incoming): boolean {
    return this.#waiting.size > 0 && this.#waiting.has(fingerprint(incoming));
  }

  keep(incoming: Incoming, { number, deferrals }: RetryProgress, delay: number): void {
    this.#waiting.set(fingerprint(incoming), { number, deferrals, due: this.#clock.monotonic() + delay });
  }

  /** Forgets it, and gives its progress, with what is left of its delay. */
  take(incoming: Incoming): (RetryProgress & { readonly delay: number }) | undefined {
    if (this.#waiting.size === 0) return undefined;
    const name = fingerprint(incoming);
    const waiting = this.#waiting.get(name);
    this.#waiting.delete(name);
    return waiting && { ...waiting, delay: waiting.due - this.#clock.monotonic() };
  }
}

/** Only the first message of a key runs, so one with no identity can be known by its key and body. */
export function fingerprint({ key, endpoint, orderKey, message }: Incoming): string {
  return (
    key ??
    createHash("sha256")
      .update(JSON.stringify([endpoint, orderKey]))
      .update(message.body)
      .digest("base64url")
  );
}
