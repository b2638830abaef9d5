import type { OutboxRow, OutgoingMessage, RawMessage, TimerChange } from "@ackord/core/adapter";
import type { HandlerRun } from "./handler-run.js";
import type { FaultName } from "./test-bus.js";
import type { Timeline } from "./timeline.js";

/** Hears of a place where these faults can strike, and may inject one before it returns. */
export type PointListener = (at: string, faults: readonly FaultName[]) => void;

const IN_HANDLER: readonly FaultName[] = ["expireLocks", "disconnect", "restart"];

/**
 * Names the places where faults can strike, in words that are the same in every run.
 *
 * What the test sends stands for the world outside, so no fault is offered that would keep it from getting through.
 */
export class FaultPoints {
  readonly #timeline: Timeline;
  readonly #listener: PointListener;
  readonly #isTests: (sendId: string) => boolean;
  /** The send ids of timers that have not fired. */
  readonly #timers = new Set<string>();

  constructor(timeline: Timeline, listener: PointListener, isTests: (sendId: string) => boolean) {
    this.#timeline = timeline;
    this.#listener = listener;
    this.#isTests = isTests;
  }

  writing(message: OutgoingMessage): void {
    const faults: FaultName[] = this.#isFromOutside(message) ? [] : ["rejectNextPublish"];
    this.#listener(`before ${this.#write(message)}`, ["loseNextConfirm", ...faults]);
  }

  written(message: OutgoingMessage): void {
    const faults: FaultName[] = this.#isFromOutside(message) ? [] : ["restart"];
    this.#listener(`after ${this.#write(message)}`, ["disconnect", ...faults]);
  }

  delivering(endpoint: string, message: RawMessage): void {
    this.#listener(`before ${endpoint} receives ${this.#timeline.nameOf(message)}`, ["delayNextDelivery"]);
  }

  handler(when: string, run: HandlerRun): void {
    this.#listener(`${when} ${run.endpoint} handles ${this.#timeline.nameOf(run)}`, IN_HANDLER);
  }

  committing(run: HandlerRun): void {
    this.#listener(`before ${run.endpoint} commits ${this.#timeline.nameOf(run)}`, [
      "loseNextCommit",
      ...IN_HANDLER,
    ]);
  }

  committed(run: HandlerRun): void {
    this.#listener(`after ${run.endpoint} commits ${this.#timeline.nameOf(run)}`, IN_HANDLER);
  }

  firing(when: string, schedule: string): void {
    this.#listener(`${when} schedule ${schedule} fires`, ["restart"]);
  }

  claimed({ envelope }: OutboxRow): void {
    const { id, type, sendId } = JSON.parse(envelope) as OutgoingMessage;
    // The commits of plain rows have points of their own, just before this.
    if (!this.#timers.delete(sendId)) return;
    this.#listener(`after the timer of ${this.#timeline.nameOf({ id, type })} fires`, [
      "disconnect",
      "restart",
    ]);
  }

  timerSet({ timer }: TimerChange): void {
    if (timer) this.#timers.add((JSON.parse(timer.message.envelope) as OutgoingMessage).sendId);
  }

  acking(endpoint: string, message: RawMessage): void {
    const at = `before ${endpoint} acks ${this.#timeline.nameOf(message)}`;
    this.#listener(at, ["loseNextAck", "disconnect", "restart"]);
  }

  #write(message: OutgoingMessage): string {
    return `${this.#timeline.nameOf(message)} is ${describeWrite(message)}`;
  }

  #isFromOutside(message: OutgoingMessage): boolean {
    return this.#isTests(message.sendId) || isReplay(message);
  }
}

export function describeWrite(message: OutgoingMessage): string {
  const { route, destination, original } = message;
  if (route === "publish") return "published";
  if (message.isReply) return "sent to its caller";
  if (route === "park") return `copied to ${destination}.error`;
  if (!original) return `sent to ${destination}`;
  return isReplay(message) ? `replayed to ${destination}` : `copied to ${destination} for a retry`;
}

/** Of the copies that go to an endpoint's queue, only a retry carries a count of attempts. */
function isReplay({ route, original, headers }: OutgoingMessage): boolean {
  return route === "send" && original !== undefined && headers?.["ackord-attempts"] === undefined;
}
