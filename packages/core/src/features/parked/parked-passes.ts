import type { BusPart, CloseDeadline } from "../../base/part.js";
import type { Clock } from "../../base/clock.js";
import { AckordError, TransportError } from "../../base/errors.js";
import { GAVE_UP, within } from "../../base/wait.js";
import type { ParkedMessage, ParkedReader } from "../../seam/parked.js";
import type { Driver } from "../../seam/transport.js";
import type { Match, Selection } from "./selection.js";

/** The longest silence of the broker at any one step. */
const STEP_TIMEOUT = 300_000;
/** The longest wait for a pass whose pace is set by the caller, who may be the one that is waiting. */
const BROWSE_PATIENCE = 10_000;

/** One pass over an error queue. */
export interface Pass {
  /** Aborts when the caller or the bus wants the pass to end. */
  readonly stop: AbortSignal;
  /** The matches in the next batch, which may be none, or `undefined` at the end. */
  next(): Promise<Match[] | undefined>;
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
  /** Whether it may have sent or removed something, which its caller must hear of. */
  hasActed: boolean;
  /** How many messages the reader has asked about. Some must look at a whole queue to find one batch. */
  asked: number;
}

/** Opens one pass at a time over each error queue, since a pass hides what it holds from any other. */
export class ParkedPasses implements BusPart {
  readonly #driver: Driver;
  readonly #clock: Clock;
  readonly #closed: AbortSignal;
  readonly #draining = new AbortController();
  readonly #turns = new Map<string, Turn>();

  constructor(driver: Driver, clock: Clock, closed: AbortSignal) {
    this.#driver = driver;
    this.#clock = clock;
    this.#closed = closed;
  }

  /** Each pass makes its own connection. */
  async connect(): Promise<void> {}

  /** `signal` ends a wait for the turn or the reader, and otherwise stops `next` between batches. */
  async open(endpoint: string, selection: Selection, signal?: AbortSignal): Promise<Pass> {
    const stop = AbortSignal.any([this.#closed, this.#draining.signal, ...(signal ? [signal] : [])]);
    for (let other; (other = this.#turns.get(endpoint));) await this.#awaitTurn(endpoint, other, stop);
    let endTurn = (): void => {};
    const turn: Turn = {
      done: new Promise((resolve) => (endTurn = resolve)),
      isIdle: false,
      hasActed: false,
      asked: 0,
    };
    this.#turns.set(endpoint, turn);
    const leave = (): void => {
      this.#turns.delete(endpoint);
      endTurn();
    };
    const wanted = (parked: ParkedMessage): boolean => {
      turn.asked++;
      return selection.mayMatch(parked);
    };
    const reader = await this.#openReader(endpoint, selection.purpose, wanted, stop).catch(
      (error: unknown) => {
        leave();
        throw error;
      },
    );
    return {
      stop,
      next: async () => {
        if (selection.isDone) return undefined;
        // A reader must not be closed while it reads, so the signal does not end the step.
        stop.throwIfAborted();
        const batch = await this.#step(turn, reader.next());
        if (batch.length === 0) return undefined;
        stop.throwIfAborted();
        const matches = selection.pick(batch);
        turn.hasActed ||= selection.purpose === "remove" && matches.length > 0;
        return matches;
      },
      step: (work) => this.#step(turn, work),
      setIdle: (isIdle) => (turn.isIdle = isIdle),
      close: () => this.#step(turn, reader.close()).finally(leave),
    };
  }

  /** Ends each pass after its current batch, and waits for those with a count to give. */
  async close({ until }: CloseDeadline): Promise<void> {
    this.#draining.abort(new AckordError("closed", "The bus is closed"));
    const acting = [...this.#turns.values()].filter((turn) => turn.hasActed);
    if (acting.length > 0) await until(Promise.all(acting.map((turn) => turn.done)));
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
    purpose: Selection["purpose"],
    wanted: (parked: ParkedMessage) => boolean,
    stop: AbortSignal,
  ): Promise<ParkedReader> {
    stop.throwIfAborted();
    const opening = new AbortController();
    const opened = this.#driver.openParked(endpoint, purpose, opening.signal, wanted);
    const reader = await within(this.#clock, STEP_TIMEOUT, opened, stop);
    if (reader !== GAVE_UP) return reader;
    opening.abort();
    // Nobody is left to tell, and closing the driver frees it in any case.
    opened.then((late) => late.close()).catch(() => {});
    throw whyNoAnswer(stop);
  }

  async #step<Value>(turn: Turn, work: PromiseLike<Value>): Promise<Value> {
    for (;;) {
      const { asked } = turn;
      const value = await within(this.#clock, STEP_TIMEOUT, work, this.#closed);
      if (value !== GAVE_UP) return value;
      if (turn.asked === asked || this.#closed.aborted) throw whyNoAnswer(this.#closed);
    }
  }
}

function whyNoAnswer(signal: AbortSignal): Error {
  if (signal.aborted) return signal.reason as Error;
  return new TransportError(`The broker did not answer about parked messages within ${STEP_TIMEOUT} ms`);
}
