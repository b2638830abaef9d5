/**
 * Something that lives as long as its bus. The bus connects its parts one by one, starts them once all have
 * connected, and closes them in reverse, so a part may rely on those before it from first to last.
 */
export interface BusPart {
  /** Rejects on a permanent error, or after `timeout` milliseconds without an answer. */
  connect?(timeout: number): Promise<void>;
  /** Begins work that may run user code. */
  start?(): void;
  /** For `bus.drain`: ends the work that `start` began. Never rejects. */
  drain?(deadline: CloseDeadline): Promise<void>;
  /** For `bus.close`: finishes what it can by the deadline, and lets go. Never rejects. Also called if `connect` failed or never ran. */
  close?(deadline: CloseDeadline): Promise<void>;
  /** Its members of the bus's health, which is ok only if every part is. It does no I/O. */
  health?(): { readonly ok: boolean };
}

/** The time by which a drain or a close must end. After it, a part gives up what it has not finished. */
export interface CloseDeadline {
  /** Milliseconds from now, which may be zero or less. */
  left(): number;
  /** Aborts when a later call to `close` brings the deadline forward to now. */
  readonly overdue: AbortSignal;
  /** Waits for `work`, but not past the deadline. */
  readonly until: (work: Promise<unknown>) => Promise<unknown>;
}
