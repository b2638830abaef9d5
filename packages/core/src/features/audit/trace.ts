/**
 * What became of a message at an endpoint:
 *
 * - `handled`: its handler succeeded, and its sends were safe.
 * - `skipped`: it was settled with no run, since it was finished already or is a timeout that no longer counts.
 * - `retried` and `deferred`: it is to come again, after a failure or with none.
 * - `failed`: it is a request, and its caller was told of the error.
 * - `replayed` and `deleted`: someone replayed or discarded it while it was parked.
 */
export type AuditOutcome =
  | "handled"
  | "skipped"
  | "retried"
  | "deferred"
  | "parked"
  | "discarded"
  | "expired"
  | "failed"
  | "replayed"
  | "deleted";

/** What the audit knows of the flows that an id, a correlation id or a key belongs to. */
export interface Trace {
  /** The first message of each flow, oldest first. Empty if nothing matched. */
  readonly messages: readonly TracedMessage[];
  /** Why records of these flows may be missing. */
  readonly gaps: readonly TraceGap[];
  /** Whether there was more than a trace shows, which is then the newest. */
  readonly truncated: boolean;
}

/** A message, and what each endpoint did with it. */
export interface TracedMessage {
  /** The producer's label. */
  readonly id: string;
  /** Missing if it had none. */
  readonly type: string | undefined;
  /** What the type's `key` gave. */
  readonly key: string | undefined;
  /** As `ctx.correlationId`. */
  readonly correlationId: string | undefined;
  /** The `id` of the message whose handler sent it. */
  readonly causationId: string | undefined;
  /** When it was sent, or if no record says so, when it was first tried. */
  readonly at: Date;
  /** How it was sent. A `"timeout"` is a saga's. Missing if no record says. */
  readonly sentAs: "publish" | "send" | "reply" | "timer" | "timeout" | undefined;
  /** The endpoint that it was sent to, if it was not published. */
  readonly to: string | undefined;
  /** Its timer's name. Left out where it might quote an encrypted payload. */
  readonly timer: string | undefined;
  /** When it was to be delivered, if not at once. */
  readonly due: Date | undefined;
  /** Whether a later handler of this trace cancelled or replaced its timer, and it has not arrived. */
  readonly cancelled: boolean;
  /** One for each endpoint that has an outcome for it, oldest first. */
  readonly handlings: readonly Handling[];
}

/** What one endpoint did with one message. */
export interface Handling {
  /** The endpoint's name. */
  readonly endpoint: string;
  /** Where the message stands now. */
  readonly outcome: AuditOutcome;
  /** Oldest first. */
  readonly steps: readonly TraceStep[];
  /** What its handler sent. */
  readonly sent: readonly TracedMessage[];
  /** How many more sends there were than its record lists. */
  readonly unlisted: number;
}

/** One outcome. */
export interface TraceStep {
  /** What happened. */
  readonly outcome: AuditOutcome;
  /** When, by the clock of the process that recorded it. Missing for a replay that only the next step shows. */
  readonly at: Date | undefined;
  /** From 1. Missing if the outcome needed no attempt. */
  readonly attempt: number | undefined;
  /** How many milliseconds before `at` the attempt began. */
  readonly duration: number | undefined;
  /** The milliseconds until the next attempt. */
  readonly delay: number | undefined;
  /** The cause of a failure. For an encrypted message, only the name says anything. */
  readonly error: { readonly name: string; readonly message: string } | undefined;
  /** The instance that it was for, and what it did to it. The key is left out for an encrypted message. */
  readonly saga: SagaMove | undefined;
  /** The size of its batch, if it shared one. */
  readonly batch: number | undefined;
}

/** What a step did to a saga's instance. */
export interface SagaMove {
  /** The instance's key. */
  readonly key?: string | undefined;
  /** Whether the step created the instance. */
  readonly started?: boolean | undefined;
  /** Whether the instance is complete after it. */
  readonly completed?: boolean | undefined;
}

/** Records that are missing, or may be. */
export interface TraceGap {
  /**
   * `"lost"`: a process dropped records that its store could not take. `"silent"`: a process crashed, or cannot
   * reach the store. `"no-cause"`: a message's cause has no record. `"unreadable"`: one of several stores failed.
   */
  readonly kind: "lost" | "silent" | "no-cause" | "unreadable";
  /** The endpoints that it concerns, where they are known. */
  readonly endpoints: readonly string[];
  /** When it began, if that is known. */
  readonly from: Date | undefined;
  /** When it ended, if that is known. */
  readonly to: Date | undefined;
  /** A sentence for a person. */
  readonly message: string;
}
