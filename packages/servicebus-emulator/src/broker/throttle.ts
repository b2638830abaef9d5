import { BrokerError } from "../broker-error.js";
import type { PendingFaults, Throttled } from "../pending-faults.js";
import type { Timetable } from "./timetable.js";

const PERIOD = 1000;
const ADMIN_COST = 10;

/** A namespace's credits. A period starts with the first one spent, and what is overspent is forgiven. */
export class Throttle {
  readonly #timetable: Timetable;
  readonly #faults: PendingFaults;
  readonly #credits: number;
  readonly #waiting = new Set<() => void>();
  #spent = 0;
  #refusals = 0;

  constructor(timetable: Timetable, faults: PendingFaults, creditsPerSecond: number) {
    this.#timetable = timetable;
    this.#faults = faults;
    this.#credits = creditsPerSecond;
  }

  get refusals(): number {
    return this.#refusals;
  }

  /** Throws if the credits have run out, or a fault strikes. The caller spends what its messages cost. */
  admit(operation: Throttled): void {
    if (this.#spent >= this.#credits || this.#faults.strikes(`throttle-${operation}`)) throw this.refusal();
    if (operation === "admin") this.spend(ADMIN_COST);
  }

  refusal(): BrokerError {
    this.#refusals++;
    return new BrokerError(
      "busy",
      "The request was terminated because the entity is being throttled. Error code : 50009. Please wait 2 seconds and try again.",
    );
  }

  /** If there are none, `retry` is called once there are. */
  hasCredits(retry: () => void): boolean {
    if (this.#spent < this.#credits) return true;
    this.#waiting.add(retry);
    return false;
  }

  spend(credits: number): void {
    if (credits === 0 || this.#credits === Infinity) return;
    if (this.#spent === 0) this.#timetable.at(this.#timetable.now() + PERIOD, () => this.#refill());
    this.#spent += credits;
  }

  #refill(): void {
    this.#spent = 0;
    const waiting = [...this.#waiting];
    this.#waiting.clear();
    for (const retry of waiting) retry();
  }
}
