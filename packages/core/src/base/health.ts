/** The state of an endpoint. */
export interface EndpointHealth {
  /** False while it is waiting, down, stuck or stopping. A pause is ok only if the application asked for it. */
  readonly ok: boolean;
  /**
   * `"waiting"` lasts until `startAfter` resolves. `"connecting"` also comes briefly after `resume` and
   * `setConcurrency`. `"stuck"` means that it is connected, and that messages cannot move on.
   */
  readonly state:
    | "waiting"
    | "connecting"
    | "receiving"
    | "stuck"
    | "down"
    | "paused"
    | "draining"
    | "stopped";
  /** Why it is waiting, stuck or down, or has paused by itself. */
  readonly reason: string | undefined;
  /** When it entered this state. */
  readonly since: Date;
  /** How many handler slots there are. */
  readonly concurrency: number;
  /** How many handler slots are taken. */
  readonly running: number;
  /** On an ordered endpoint whose prefetch is full: the key that holds half of it or more, while other keys wait. */
  readonly stuckKey?: string;
  /** On an ordered endpoint: up to 100 of the keys that a failed message holds. Left out when there is none. */
  readonly heldKeys?: readonly HeldKey[];
}

/** A key of which nothing runs until its failed message has succeeded, or been discarded or skipped. */
export interface HeldKey {
  /** As `ctx.key`. */
  readonly key: string;
  /** The failed message's. */
  readonly id: string;
  /** The failed message's. */
  readonly type: string | undefined;
  /** Why it last failed. */
  readonly error: { readonly name: string; readonly message: string };
  /** How many messages wait behind it in the store, or with no store, in the prefetch. */
  readonly waiting: number;
  /** When the key was first held. */
  readonly since: Date;
}

/** Where a delivery is on its way through an endpoint. */
export type DeliveryStage =
  /** It waits for a free `concurrency` slot. */
  | "queued"
  /** It waits for an earlier message of its key. */
  | "waiting-for-key"
  /** It waits for its batch to start. */
  | "in-batch"
  /** It waits for the handler that is running an earlier delivery of the same message. */
  | "waiting-for-earlier-run"
  /** It waits for the tracking store. */
  | "checking-store"
  /** Its handler is running. */
  | "handling"
  /** It waits for the confirms of its sends, or of its retry or parked copy. */
  | "sending"
  /** It waits for the time of its next try. */
  | "backing-off"
  /** It waits for the broker to take its settlement. */
  | "settling";

/** A delivery that is not yet settled. */
export interface InFlightMessage {
  /** The endpoint's name. */
  readonly endpoint: string;
  /** The producer's label, or a stand-in if it gave none. */
  readonly id: string;
  /** Missing if neither the producer nor `typeOf` gave one. */
  readonly type: string | undefined;
  /** What it is waiting for. */
  readonly stage: DeliveryStage;
}
