import type { BusHealth } from "../bus/bus.js";

/**
 * Something that lives as long as its bus. The bus connects its parts in order, starts them once all have
 * connected, and drains them in reverse, so a part may rely on those before it from first to last.
 */
export interface BusPart {
  /** Rejects on a permanent error, or after `timeout` milliseconds without an answer. */
  connect(timeout: number): Promise<void>;
  /** Begins work that may run user code. */
  start?(): void;
  /** Ends the work that `start` began, for `bus.drain`. Never rejects. */
  stop?(deadline: CloseDeadline): Promise<void>;
  /** Finishes what it can by the deadline, and lets go. Never rejects. Also called if `connect` failed or never ran. */
  drain?(deadline: CloseDeadline): Promise<void>;
  /** Its share of {@link BusHealth}. It does no I/O. */
  health?(): Pick<BusHealth, "ok"> & Partial<BusHealth>;
}

/** When a close stops being polite. */
export interface CloseDeadline {
  /** Milliseconds from now, which may be zero or less. */
  left(): number;
  /** Aborts when a later call to `close` brings the deadline forward to now. */
  readonly overdue: AbortSignal;
  /** Waits for `work`, but not past the deadline. */
  readonly until: (work: Promise<unknown>) => Promise<unknown>;
}
