import type { Clock, Timer } from "../../base/clock.js";
import { sleep, within } from "../../base/wait.js";
import { STUCK_AFTER } from "../../receive/admission/admission.js";
import type { Job } from "../../receive/job.js";
import type { Outcome } from "../../receive/outcomes.js";

/** The longest that other messages wait for the suspects, and that a suspect may take to come for its turn. */
const PATIENCE = 30_000;

/** Runs the messages that are suspected of crashing the process one at a time, and holds the others back meanwhile. */
export class Trials {
  readonly #clock: Clock;
  /** The suspects in their order, each with what wakes it. */
  readonly #suspects = new Map<Job, () => void>();
  readonly #others = new Set<() => void>();
  readonly #haveWaited = new WeakSet<Job>();
  #onTrial: Job | "nobody yet" | undefined;
  /** A handler that hangs must not keep the other suspects waiting for ever. */
  #limit: Timer | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Gives `undefined` if it is this suspect's turn, which lasts until `end`. */
  begin(job: Job): Outcome | undefined {
    if (this.#onTrial === undefined || this.#onTrial === job) {
      this.#giveTurn(job, STUCK_AFTER);
      return undefined;
    }
    const turn = new Promise<void>((wake) => this.#suspects.set(job, wake));
    return {
      kind: "postpone",
      wait: (signal) => within(this.#clock, Infinity, turn, signal),
    };
  }

  /** Gives `undefined` if a job that is no suspect may run. */
  holdBack(job: Job): Outcome | undefined {
    if (this.#onTrial === undefined || this.#haveWaited.has(job)) return undefined;
    this.#haveWaited.add(job);
    return {
      kind: "postpone",
      wait: async (signal) => {
        if (this.#onTrial === undefined) return;
        let wake = (): void => {};
        await within(
          this.#clock,
          PATIENCE,
          new Promise<void>((resolve) => this.#others.add((wake = resolve))),
          signal,
        );
        this.#others.delete(wake);
      },
    };
  }

  end(job: Job): void {
    if (this.#onTrial === undefined) return;
    this.#suspects.delete(job);
    if (this.#onTrial !== job) return;
    this.#limit?.cancel();
    this.#onTrial = "nobody yet";
    void this.#callNext();
  }

  async #callNext(): Promise<void> {
    // An adapter gathers acknowledgements for a turn of the event loop, and the next suspect may crash at once.
    await sleep(this.#clock, 0);
    await sleep(this.#clock, 0);
    const [next] = this.#suspects;
    this.#onTrial = undefined;
    if (!next) return this.#others.forEach((wake) => wake());
    const [job, wake] = next;
    this.#suspects.delete(job);
    this.#giveTurn(job, PATIENCE);
    wake();
  }

  #giveTurn(job: Job, time: number): void {
    this.#onTrial = job;
    this.#limit?.cancel();
    this.#limit = this.#clock.setTimer(time, () => this.end(job));
  }
}
