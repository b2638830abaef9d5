import { BrokerError } from "./broker-error.js";

type Fault = "swallow-settlement" | "swallow-send-answer" | "throttle-send";

/** The faults that wait for an operation to strike. */
export class PendingFaults {
  readonly #counts: Record<Fault, number> = {
    "swallow-settlement": 0,
    "swallow-send-answer": 0,
    "throttle-send": 0,
  };

  add(fault: Fault, count: number): void {
    this.#counts[fault] += count;
  }

  /** Uses up one such fault, if there is one. */
  strikes(fault: Fault): boolean {
    if (this.#counts[fault] === 0) return false;
    this.#counts[fault]--;
    return true;
  }

  throwIfThrottled(): void {
    if (!this.strikes("throttle-send")) return;
    throw new BrokerError(
      "busy",
      "The request was terminated because the entity is being throttled. Error code : 50009. Please wait 2 seconds and try again.",
    );
  }
}
