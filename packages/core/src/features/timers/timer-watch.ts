import type { Clock } from "../../base/clock.js";
import type { Reporter } from "../../base/reporter.js";
import { sleep } from "../../base/wait.js";
import type { BrokerTimers } from "../../seam/timers.js";
import type { Relay } from "../transactions/outbox/relay.js";
import type { StoreLink } from "../transactions/store-link.js";
import { MOST_COUNTED, OVERDUE_AFTER, type TimerStatus } from "./overdue.js";

const INTERVAL = 5_000;

/** The timers of a bus's stores, as counted every five seconds. */
export interface TimersHealth extends TimerStatus {
  /** False if overdue timers are not moving. A backlog that drains is ok. */
  readonly ok: boolean;
  /** Why it is not ok. */
  readonly reason: string | undefined;
}

export interface TimerWatchParts {
  readonly link: StoreLink;
  readonly relay: Relay;
  readonly reporter: Reporter;
  readonly clock: Clock;
  readonly pollInterval: number;
}

/** Counts a store's overdue timers, and notices those that nothing fires. The firing is part of the relay's claims. */
export class TimerWatch {
  /** Those that have overdue timers, as last counted. */
  brokers: readonly BrokerTimers[] = [];
  /** Says which timers are stuck, and what to do. */
  problem: string | undefined;
  readonly #parts: TimerWatchParts;

  constructor(parts: TimerWatchParts) {
    this.#parts = parts;
  }

  /** Runs until the link closes. */
  async run(): Promise<void> {
    const { link, clock, pollInterval } = this.#parts;
    while (!link.closed.aborted) {
      // The relay reports an outage.
      const hasChanged = await this.#count().catch(() => false);
      await sleep(clock, hasChanged ? INTERVAL : Math.max(INTERVAL, pollInterval), link.closed);
    }
  }

  /** Says whether another timer is now the first that is overdue. */
  async #count(): Promise<boolean> {
    const { link, relay, reporter } = this.#parts;
    const before = new Set(this.brokers.map(({ first }) => first?.id));
    const all = await link.call(() => link.driver.timers.status(OVERDUE_AFTER, MOST_COUNTED));
    this.brokers = all.filter(({ overdue }) => overdue > 0);
    const stuck = this.brokers.find(({ name, attended, first }) =>
      name === relay.broker.name ? before.has(first?.id) : !attended,
    );
    const isNews = this.problem === undefined;
    this.problem = stuck && explain(stuck, stuck.name === relay.broker.name);
    if (isNews && this.problem) reporter.critical("overdue", undefined, this.problem);
    return this.brokers.some(({ first }) => !before.has(first?.id));
  }
}

/** A timer's name may hold personal data, so it is left to the command. */
function explain({ name, overdue }: BrokerTimers, isOwn: boolean): string {
  const timers = `${overdue === 1 ? "A timer is" : `${overdue} timers are`} overdue`;
  return isOwn
    ? `${timers}, and not firing. The broker may be down, or a transaction that changed one may be open. See "ackord timer list --overdue"`
    : `${timers} for "${name}", which no bus relays to. Connect a bus to that broker, or give its timers to another with "ackord outbox adopt"`;
}
