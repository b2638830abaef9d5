import type { Store } from "@ackord/core";
import { storeReader } from "@ackord/core/internal";
import type { Side } from "./side.js";

/** A lateness so far below zero that a count of overdue timers takes in those that are not due yet. */
const CENTURY_AHEAD = -100 * 365 * 86_400_000;
const MAX_COUNTED_TIMERS = 1_000_000;

/** What the stores hold for the old broker. */
export interface StoreLeft {
  /** Outbox rows, with those that are set aside and those of Ackord 0.2, which name no broker. */
  readonly outboxRows: number;
  /** Timers and saga timeouts, counted up to a million in each store. */
  readonly timers: number;
  /** Whether a bus on the old broker is still relaying, and so may write more. */
  readonly hasRelay: boolean;
}

export async function leftInStore(store: Store, old: Side): Promise<StoreLeft> {
  const ask = storeReader(store, {});
  const { whereabouts } = old.driver.features;
  const names = new Set<string | undefined>([undefined]);
  // A broker may be known by several names.
  for (const name of await ask(({ outbox }) => outbox.brokers())) {
    const own = whereabouts
      ? await old.ask((signal) => whereabouts.identify([name], signal))
      : old.driver.system;
    if (own === name) names.add(name);
  }
  // A timer becomes a row, so in this order none is missed.
  const timers = (await ask((driver) => driver.timers.status(CENTURY_AHEAD, MAX_COUNTED_TIMERS))).filter(
    ({ name }) => names.has(name),
  );
  const rows = (await ask(({ outbox }) => outbox.status())).brokers.filter(({ name }) => names.has(name));
  return {
    outboxRows: rows.reduce((sum, { depth, setAside }) => sum + depth + setAside, 0),
    timers: timers.reduce((sum, { overdue }) => sum + overdue, 0),
    hasRelay: timers.some(({ attended }) => attended),
  };
}
