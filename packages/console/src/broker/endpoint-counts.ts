import type { EndpointStatus } from "@ackord/core";
import type { EndpointState } from "../api.js";
import { History } from "../history.js";
import { problemOf } from "../secrets.js";

/** What the broker has counted for one endpoint. While the console makes a pass, it may not count what that holds. */
export class EndpointCounts {
  /** During a pass, the greater of the broker's count and of what the console knows to be left. */
  parked: number | undefined;
  readonly #history = { waiting: new History(), parked: new History() };
  #status: EndpointStatus | undefined;
  /** The last count that no pass disturbed, less what the console has removed since. */
  #left: number | undefined;
  #isDisturbed = false;
  #passes = 0;
  #passEndedAt = -Infinity;
  /** When the queue was last seen to be empty or to shrink, or its oldest held message to finish. */
  #movedAt: number | undefined;
  #stalledFor = 0;
  /** When the oldest message that a consumer holds was first seen there. */
  #heldAt = 0;
  #heldFor = 0;
  /** That message was there at the first look, so it may have been there for any time. */
  #isHeldFromBefore = false;

  get isInPass(): boolean {
    return this.#passes > 0;
  }

  record(status: EndpointStatus, askedAt: number): void {
    const { waiting, parked, oldestHeld } = status;
    const last = this.#status;
    const isSameHeld = oldestHeld !== undefined && oldestHeld === last?.oldestHeld;
    const hasFinishedOne = last?.oldestHeld !== undefined && !isSameHeld;
    if (!waiting || !last?.waiting || waiting < last.waiting || hasFinishedOne) this.#movedAt = askedAt;
    this.#stalledFor = Math.round(askedAt - (this.#movedAt ??= askedAt));
    if (!isSameHeld) {
      this.#heldAt = askedAt;
      this.#isHeldFromBefore = oldestHeld !== undefined && last?.parked === undefined;
    }
    this.#heldFor = Math.round(askedAt - this.#heldAt);
    this.#status = status;
    this.#isDisturbed = this.isInPass || askedAt <= this.#passEndedAt;
    if (!this.#isDisturbed) this.parked = this.#left = parked;
    else if (parked !== undefined) this.parked = Math.max(this.#left ?? 0, parked);
    this.#history.waiting.add(waiting);
    this.#history.parked.add(this.parked);
  }

  recordOutage(): void {
    this.#movedAt = undefined;
    for (const history of Object.values(this.#history)) history.add(undefined);
  }

  removed(count: number): void {
    this.#left &&= Math.max(0, this.#left - count);
    this.parked &&= Math.max(0, this.parked - count);
  }

  async during<Result>(pass: () => Promise<Result>): Promise<Result> {
    this.#passes++;
    try {
      return await pass();
    } finally {
      this.#passes--;
      this.#passEndedAt = performance.now();
    }
  }

  state(): Omit<EndpointState, "name" | "types"> {
    const { waiting, consumers, heldUp, problem } = this.#status ?? {};
    return {
      waiting,
      stalledFor: this.#stalledFor,
      heldFor: this.#heldFor,
      heldUp: heldUp ?? (this.#isHeldFromBefore ? "unknown" : undefined),
      parked: this.parked,
      isParkedAtLeast: this.#isDisturbed,
      consumers,
      problem: problem && problemOf(problem),
      history: { waiting: this.#history.waiting.points, parked: this.#history.parked.points },
    };
  }
}
