import { ConfigurationError } from "@ackord/core";
import type { DelayedMessage } from "@ackord/core/adapter";
import { Reporter } from "@ackord/core/internal";
import { toCrossing } from "./crossing.js";
import { type BridgeOptions, type Placement, planOf, settingsOf } from "./options.js";
import { CannotCrossError, connectBoth, Side } from "./side.js";

/** A foreign message gets a new identity when it comes due, so one that did so while it was moved would run twice. */
const FOREIGN_MARGIN = 60_000;

/** What {@link moveDelayed} has done. */
export interface DelayedReport {
  /** How many messages now wait on the new broker, and no longer on the old one. */
  readonly moved: number;
  /** How many stay because the new broker cannot take them. */
  readonly refused: number;
  /** Why the first of those stays. */
  readonly reason: string | undefined;
}

/**
 * Brings the moved endpoints' delayed messages over now. Each stays due at the same time. A delayed publish goes to
 * each moved endpoint that handles its type, and to no other subscriber. It stays if a staying endpoint handles it too.
 * It is safe beside running bridges, and after a run that was cut short.
 */
export async function moveDelayed(options: BridgeOptions): Promise<DelayedReport> {
  const settings = settingsOf("moveDelayed", options);
  const { topology, placements } = planOf(settings);
  const reporter = new Reporter(settings);
  const old = new Side("old", settings, topology, reporter);
  const fresh = new Side("new", settings, topology, reporter);
  const isAlike = old.driver.system === fresh.driver.system;
  const report = { moved: 0, refused: 0, reason: undefined as string | undefined };

  const take = async (delayed: DelayedMessage): Promise<boolean> => {
    const { message, delay } = delayed;
    const receivers = placements.filter((each) => isFor(each, delayed));
    if (receivers.length === 0 || receivers.some(({ hasMoved }) => !hasMoved)) return false;
    if (message.sendId === undefined && delay < FOREIGN_MARGIN) return false;
    try {
      for (const { endpoint } of receivers)
        await fresh.send({ ...toCrossing({ endpoint, reporter, isAlike }, delayed), delay });
    } catch (error) {
      if (!(error instanceof CannotCrossError)) throw error;
      report.refused++;
      report.reason ??= error.message;
      return false;
    }
    report.moved++;
    return true;
  };

  try {
    const { backlog } = old.driver.features;
    if (!backlog)
      throw new ConfigurationError(
        `Delayed messages cannot be read on ${old.title}. Keep a bridge running until they are due`,
      );
    const moved = placements.filter(({ hasMoved }) => hasMoved).map((each) => each.topology);
    const names = moved.map(({ name }) => name);
    await connectBoth(old, fresh, names);
    await fresh.declare();
    await old.naming(backlog.takeDelayed(moved, take, old.publisher.closed));
    return report;
  } finally {
    await Promise.all([old.close(), fresh.close()]);
  }
}

function isFor({ topology }: Placement, { endpoint, message }: DelayedMessage): boolean {
  return endpoint === undefined ? topology.types.includes(message.type ?? "") : endpoint === topology.name;
}
