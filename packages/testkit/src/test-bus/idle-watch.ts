import {
  AckordError,
  type DeliveryStage,
  type InFlightMessage,
  type MemoryStats,
  type DeliveryEvent,
} from "@ackord/core";
import { afterRealTime, quiet, realTime } from "../event-loop.js";
import type { HandlerRun } from "./handler-run.js";
import type { StoreWatch } from "./store-watch.js";
import type { Timeline } from "./timeline.js";

/** What an {@link IdleWatch} looks at. Times are real milliseconds. */
export interface IdleWatchOptions {
  readonly idleTimeout: number;
  readonly blockedAfter: number;
  readonly timeline: Timeline;
  readonly handlers: ReadonlySet<HandlerRun>;
  readonly stores: StoreWatch;
  inFlight(): InFlightMessage[];
  stats(): MemoryStats;
  /** Says whether any delivery was held back. */
  deliverDelayed(): boolean;
}

/** A message for which the application's code is running. */
interface Work extends DeliveryEvent {
  readonly what: string;
  /** The bus has crashed or given up on it, so it need never end. */
  readonly isAbandoned: boolean;
}

/** In any other stage, once the event loop is quiet, a delivery waits for the clock or for another delivery. */
const IN_APPLICATION_CODE: Partial<Record<DeliveryStage, string>> = {
  handling: "is still handling",
  "checking-store": "is waiting for tracking.store about",
  settling: "is waiting for tracking.store to record",
};

/** A working bus has an event every few turns, so this many without one mean that the loop is busy with something else. */
const TURNS_BETWEEN_LOOKS = 50;
const POLL_INTERVAL = 1;
/** A longer pause is a busy machine, which has held up the handler too. */
const LONGEST_COUNTED_PAUSE = 5;
/** The share of `blockedAfter` that each new `advance` waits for a handler that was blocked before. */
const SECOND_LOOK = 0.1;
const MAX_LISTED = 10;
/** Stands for an endpoint in the calls that a store has not answered. No endpoint can have this name. */
const STORE = "the store";

/**
 * Waits for a bus to run out of work.
 *
 * Nothing tells a handler that waits for a socket from one that waits for its timeout, or for the test. So before
 * time moves, each gets `blockedAfter` of real time, counted from the last thing that may have woken it.
 */
export class IdleWatch {
  readonly #options: IdleWatchOptions;
  #waited = new Map<string, number>();
  #blocked = new Set<string>();
  /** Several may wait at once, and one that sets work going spoils the others' looks. */
  #wakings = 0;

  constructor(options: IdleWatchOptions) {
    this.#options = options;
  }

  woke(message: DeliveryEvent): void {
    this.#waited.delete(keyOf(message));
  }

  /** The test has had control, and may have let a blocked handler go. */
  doubtBlocked(): void {
    this.#options.stores.doubt();
    const most = this.#options.blockedAfter * (1 - SECOND_LOOK);
    for (const [key, waited] of this.#waited) this.#waited.set(key, Math.min(waited, most));
  }

  async wait(call: "idle" | "advance"): Promise<void> {
    const { idleTimeout, blockedAfter, timeline, stores } = this.#options;
    let last = realTime();
    const deadline = last + idleTimeout;
    for (;;) {
      const events = timeline.length;
      const wakings = this.#wakings;
      // Read before the look, so that one long pause of the machine cannot end the wait by itself.
      const isLate = realTime() > deadline;
      const isQuiet = (await quiet(TURNS_BETWEEN_LOOKS)) || events === timeline.length;
      const now = realTime();
      const work = this.#work();
      this.#count(work, Math.min(now - last, LONGEST_COUNTED_PAUSE));
      last = now;
      const isOptional = (each: Work): boolean =>
        each.endpoint === STORE ? stores.mayBeBlocked : each.isAbandoned || call === "advance";
      const awaited = work.filter(
        (each) => !isOptional(each) || (this.#waited.get(keyOf(each)) ?? 0) < blockedAfter,
      );
      if (isQuiet && awaited.length === 0 && wakings === this.#wakings) {
        if (!stores.wakeRelays() && !this.#options.deliverDelayed()) return this.#noteBlocked(work);
        this.#wakings++;
      }
      // A handler that is only being given its time to block must not count as a failure.
      const isOnlyPatience = isQuiet && events === timeline.length && awaited.every(isOptional);
      if (isLate && !isOnlyPatience) throw this.#timedOut(call, awaited);
      if (isQuiet) await new Promise<void>((resolve) => afterRealTime(POLL_INTERVAL, resolve));
    }
  }

  /** If the handler was only slow, this line explains why its retries, timeout or lock came at the wrong time. */
  #noteBlocked(work: readonly Work[]): void {
    const { timeline, blockedAfter } = this.#options;
    const blocked = work.filter(({ isAbandoned }) => !isAbandoned);
    const text = `still busy after ${blockedAfter} ms of real time (blockedAfter), so the clock moves on`;
    for (const each of blocked) {
      if (!this.#blocked.has(keyOf(each))) timeline.note(each, `${each.endpoint}: ${text}`);
    }
    this.#blocked = new Set(blocked.map(keyOf));
  }

  /** Adds to the wait for the work that was there before, and forgets what has ended. */
  #count(work: readonly Work[], pause: number): void {
    const before = this.#waited;
    this.#waited = new Map(work.map(keyOf).map((key) => [key, (before.get(key) ?? -pause) + pause]));
  }

  #work(): Work[] {
    const handlers = [...this.#options.handlers];
    const unmatched = new Map<string, HandlerRun[]>();
    for (const run of handlers.filter(({ process }) => !process.crashed.aborted)) {
      unmatched.set(keyOf(run), [...(unmatched.get(keyOf(run)) ?? []), run]);
    }
    const { stores } = this.#options;
    const work: Work[] = [...stores.calls].map((id) => ({
      endpoint: STORE,
      type: "call",
      id,
      what: "has not answered",
      isAbandoned: true,
    }));
    // A sleeping handler keeps its connection, for which those that have not begun may be waiting.
    const isStoreHeld = stores.mayBeBlocked && handlers.some(({ sleeps }) => sleeps > 0);
    const abandoned = new Set(handlers);
    for (const message of this.#options.inFlight()) {
      const what = IN_APPLICATION_CODE[message.stage];
      const run = message.stage === "handling" ? unmatched.get(keyOf(message))?.pop() : undefined;
      if (run) abandoned.delete(run);
      if (what && !run?.sleeps) work.push({ ...message, what, isAbandoned: isStoreHeld && !run });
    }
    for (const run of abandoned) {
      if (run.sleeps === 0) work.push({ ...run, what: "has an abandoned handler of", isAbandoned: true });
    }
    return work;
  }

  #timedOut(call: "idle" | "advance", work: readonly Work[]): AckordError {
    const { idleTimeout, timeline } = this.#options;
    const reasons = work
      .slice(0, MAX_LISTED)
      .map((each) => `"${each.endpoint}" ${each.what} ${timeline.nameOf(each)} (id ${each.id})`);
    if (work.length > MAX_LISTED) reasons.push(`and ${work.length - MAX_LISTED} more`);
    if (work.length === 0)
      reasons.push("messages keep coming, as when handlers send to each other in a loop");
    for (const { name, ready } of this.#options.stats().queues) {
      if (ready > 0) reasons.push(`"${name}" has ${ready} more in its queue`);
    }
    const lines = [
      `${call}() gave up after ${idleTimeout} ms of real time (idleTimeout):`,
      ...reasons.map((reason) => `  ${reason}`),
      "A handler that waits for its timeout needs clock.advance(). The latest events:",
      timeline.toString(MAX_LISTED),
    ];
    return new AckordError("not-idle", lines.join("\n"));
  }
}

function keyOf({ endpoint, type, id }: DeliveryEvent): string {
  return `${endpoint} ${type} ${id}`;
}
