/** Tells what an endpoint's queues hold, without reading or hiding any message. */
export interface Counts {
  /** Rejects with a permanent error if a queue is missing, and with a `NoAccessError` if it may not look. */
  of(endpoint: string, signal: AbortSignal): Promise<QueueCounts>;

  /**
   * Names the endpoints that have both a queue and an error queue, those that are mapped included. Core leaves out
   * what is no endpoint's name. If it cannot list queues, it rejects with a permanent error that gives the remedy.
   */
  discover(signal: AbortSignal): Promise<string[]>;

  /**
   * For a broker that tells only those who send that it has blocked sending: makes it tell the open sender, without
   * sending any message. It does not wait, and reports no failure.
   */
  probeSending?(): void;

  /**
   * For a broker that does not show what its consumers hold: lets `of` tell this process's progress with `endpoints`,
   * in every process, until `signal` aborts and the driver closes. A report must not outlive its process. `read` does
   * no I/O, and gives nothing while there is nothing to tell. It resolves after the first try, and never rejects.
   */
  report?(
    endpoints: readonly string[],
    read: (endpoint: string) => Progress | undefined,
    signal: AbortSignal,
  ): Promise<void>;
}

/** How one process gets on with an endpoint's messages, in the words of `heldUp`. */
export type Progress = "moving" | "slow" | "stuck";

/** What a broker tells about one endpoint. A count that it does not tell is missing. */
export interface QueueCounts {
  /** Messages that are due and not yet handled. A broker may leave out those that a consumer holds. */
  readonly waiting: number | undefined;
  /** Parked messages, each twin apart. A broker may leave out those that a reader holds. */
  readonly parked: number | undefined;
  /** The receivers on the endpoint's queue, in all processes. */
  readonly consumers: number | undefined;
  /** Names the oldest delivery that a consumer holds. While the name stays the same, that message is not finishing. */
  readonly oldestHeld?: string | undefined;
  /**
   * The worst that is known of the messages that consumers hold. `"stuck"`: a process has a handler that hangs, or says
   * in its health that messages cannot move on. `"slow"`: one has held a message for a minute. `"unknown"`: a consumer
   * may hold some, and does not say how it gets on. Missing if none is held up, or if only `oldestHeld` can tell.
   */
  readonly heldUp?: "stuck" | "slow" | "unknown" | undefined;
}
