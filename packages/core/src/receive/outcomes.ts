import type { FinalSettlement, Settlement } from "../seam/receiver.js";

/** Resolves when it is worth going on, or as soon as `signal` aborts. Never rejects. */
export type Wait = (signal: AbortSignal) => Promise<unknown>;

/** How a delivery ends. `"drop"` completes it and is not remembered, so the same message can be sent again. */
export type Ending = Settlement | { readonly kind: "drop" };

/** What follows an attempt. */
export type Outcome =
  | Ending
  /** Another attempt at once, in the same slot. */
  | { readonly kind: "again" }
  /**
   * Another attempt after `wait`. Meanwhile the delivery takes no slot. If the pump wants it back first, or its
   * lease is lost, it goes back like one that has not started.
   */
  | { readonly kind: "postpone"; readonly wait: Wait }
  /** The slot is free from now on, and the outcome follows. The promise must not reject. */
  | { readonly kind: "pending"; readonly outcome: Promise<Outcome> }
  /** The message could not be made safe. The pump raises a critical event, and releases it after a back-off. */
  | { readonly kind: "give-up"; readonly error: Error };

export const COMPLETE: FinalSettlement = { kind: "complete" };
export const RELEASE: Settlement = { kind: "release" };
export const RELEASE_UNSTARTED: Settlement = { kind: "release", unstarted: true };
export const DROP: Outcome = { kind: "drop" };
export const AGAIN: Outcome = { kind: "again" };
/** Gives up the slot. A delivery that is unwanted then goes back to the broker, and any other waits for a new slot. */
export const YIELD: Outcome = { kind: "postpone", wait: () => Promise.resolve() };
