import type { Timer } from "@ackord/core";
import type { TimeLimit } from "@ackord/core/adapter";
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

  #restart(): void {
    this.#timer?.cancel();
    [this.#oldest] = this.#writes;
    if (this.#oldest === undefined) return;
    const timeout = this.#limit.timeout + this.#bytes / BYTES_PER_MS;
    this.#timer = this.#limit.clock.setTimer(timeout, () => this.#onSilence(new NoAnswerError(timeout)));
  }
}
