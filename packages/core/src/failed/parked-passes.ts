import type { Clock } from "../clock.js";
import { AckordError, TransportError } from "../errors.js";
import { GAVE_UP, within } from "../flow/wait.js";
import type { ParkedReader } from "../seam/parked.js";
import type { Driver } from "../seam/transport.js";
import type { Match, Selection } from "./selection.js";

/** The longest wait for the broker at any one step. Some must read a whole queue to find one batch. */
const STEP_TIMEOUT = 300_000;
/** The longest wait for a pass whose pace is set by the caller, who may be the one that is waiting. */
const BROWSE_PATIENCE = 10_000;

/** One pass over an error queue. */
export interface Pass {
  /** The next matches, or none at the end. */
  next(): Promise<Match[]>;
  /** Bounds a wait for the broker. */
  step<Value>(work: PromiseLike<Value>): Promise<Value>;
  /** Says that the pass now waits on the caller of `browse`, or no longer does. */
  setIdle(isIdle: boolean): void;
  /** Must be called once. */
  close(): Promise<void>;
}

interface Turn {
  readonly done: Promise<void>;
  isIdle: boolean;
}

/** Opens one pass at a time over each error queue, since a pass hides what it holds from any other. */
export class ParkedPasses {
  readonly #driver: Driver;
  readonly #clock: Clock;
  readonly #closed: AbortSignal;
  readonly #turns = new Map<string, Turn>();

  constructor(driver: Driver, clock: Clock, closed: AbortSignal) {
    this.#driver = driver;
    this.#clock = clock;
    this.#closed = closed;
  }

  /** `signal` ends a wait for the turn or the reader, and otherwise stops `next` between batches. */
  async open(
    endpoint: string,
    purpose: "browse" | "remove",
    selection: Selection,
    signal?: AbortSignal,
  ): Promise<Pass> {
    const stop = signal ? AbortSignal.any([this.#closed, signal]) : this.#closed;
    for (let other; (other = this.#turns.get(endpoint));) await this.#awaitTurn(endpoint, other, stop);
    let endTurn = (): void => {};
    const turn: Turn = { done: new Promise((resolve) => (endTurn = resolve)), isIdle: false };
    this.#turns.set(endpoint, turn);
    const leave = (): void => {
      this.#turns.delete(endpoint);
      endTurn();
    };
    const reader = await this.#openReader(endpoint, purpose, selection, stop).catch((error: unknown) => {
      leave();
      throw error;
    });
    return {
      next: async () => {
        while (!selection.isDone) {
          // A reader must not be closed while it reads, so the signal does not end the step.
          stop.throwIfAborted();
          const batch = await this.#step(reader.next());
          if (batch.length === 0) break;
          const matches = selection.pick(batch);
          if (matches.length > 0) return matches;
        }
        return [];
      },
      step: (work) => this.#step(work),
      setIdle: (isIdle) => (turn.isIdle = isIdle),
      close: () => this.#step(reader.close()).finally(leave),
    };
  }

  async #awaitTurn(endpoint: string, other: Turn, stop: AbortSignal): Promise<void> {
    const answer = await within(this.#clock, BROWSE_PATIENCE, other.done, stop);
    stop.throwIfAborted();
    if (answer !== GAVE_UP || !other.isIdle) return;
    throw new AckordError(
      "browse-in-progress",
      `A browse of the parked messages of "${endpoint}" is holding them. End its loop first, and then pass its refs`,
    );
  }

  async #openReader(
    endpoint: string,
    purpose: "browse" | "remove",
    selection: Selection,
    stop: AbortSignal,
  ): Promise<ParkedReader> {
    stop.throwIfAborted();
    const opening = new AbortController();
    const opened = this.#driver.openParked(endpoint, purpose, opening.signal, (parked) =>
      selection.mayMatch(parked),
    );
    const reader = await within(this.#clock, STEP_TIMEOUT, opened, stop);
    if (reader !== GAVE_UP) return reader;
    opening.abort();
    // Nobody is left to tell, and closing the driver frees it in any case.
    opened.then((late) => late.close()).catch(() => {});
    throw whyNoAnswer(stop);
  }

  async #step<Value>(work: PromiseLike<Value>): Promise<Value> {
    const value = await within(this.#clock, STEP_TIMEOUT, work, this.#closed);
    if (value === GAVE_UP) throw whyNoAnswer(this.#closed);
    return value;
  }
}

function whyNoAnswer(signal: AbortSignal): Error {
  if (signal.aborted) return signal.reason as Error;
  return new TransportError(`The broker did not answer about parked messages within ${STEP_TIMEOUT} ms`);
}
