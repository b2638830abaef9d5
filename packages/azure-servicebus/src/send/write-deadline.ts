import type { Timer } from "@ackord/core";
import type { TimeLimit } from "@ackord/core/internal";
import { NoAnswerError } from "../time-limit.js";

/** A large write gets time to cross a slow network. */
const BYTES_PER_MS = 1000;

/**
 * Notices when the broker stops answering the writes of one connection. A write's time starts when those ahead
 * of it have been answered, so that a long backlog is not taken for silence.
 */
export class WriteDeadline {
  readonly #limit: TimeLimit;
  readonly #onSilence: (error: Error) => void;
  /** Oldest first. */
  readonly #writes = new Set<object>();
  #oldest: object | undefined;
  #bytes = 0;
  /** How long the oldest write has, and until when. */
  #allowed = 0;
  #due = 0;
  #timer: Timer | undefined;

  constructor(limit: TimeLimit, onSilence: (error: Error) => void) {
    this.#limit = limit;
    this.#onSilence = onSilence;
  }

  /** Call the result when the write has ended, in whatever way. */
  start(size: number): () => void {
    const write = {};
    this.#writes.add(write);
    this.#bytes += size;
    if (this.#oldest === undefined) this.#restart();
    return () => {
      this.#writes.delete(write);
      this.#bytes -= size;
      if (write === this.#oldest) this.#restart();
    };
  }

  /** Call it when a connection has ended, and its writes with it. */
  reset(): void {
    this.#timer?.cancel();
    this.#timer = this.#oldest = undefined;
    this.#writes.clear();
  }

  /** The timer is left running, since most writes are answered long before it. */
  #restart(): void {
    [this.#oldest] = this.#writes;
    if (this.#oldest === undefined) return;
    const { clock, timeout } = this.#limit;
    this.#allowed = timeout + this.#bytes / BYTES_PER_MS;
    this.#due = clock.monotonic() + this.#allowed;
    this.#timer ??= clock.setTimer(timeout, () => this.#look());
  }

  #look(): void {
    const { clock, timeout } = this.#limit;
    const left = this.#due - clock.monotonic();
    this.#timer = undefined;
    if (this.#oldest === undefined) return;
    if (left <= 0) this.#onSilence(new NoAnswerError(this.#allowed));
    else this.#timer = clock.setTimer(Math.min(left, timeout), () => this.#look());
  }
}
