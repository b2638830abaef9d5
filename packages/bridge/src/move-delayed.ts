import { ConfigurationError } from "@ackord/core";
import type { DelayedMessage } from "@ackord/core/adapter";
import { HEADER, parseOptions, Reporter } from "@ackord/core/internal";
import { z } from "zod";
import { type Crossing, toCrossing } from "./crossing.js";
import { type BridgeOptions, type Placement, planOf, settingsOf } from "./options.js";
import { CannotCrossError, connectBoth, Side } from "./side.js";

/** A foreign message gets a new identity when it comes due, so one that did so while it was moved would run twice. */
const FOREIGN_MARGIN = 60_000;

/** A bridge's options, and one more. */
export interface MoveDelayedOptions extends BridgeOptions {
  /** Says that every subscriber has moved, those that are not listed too, so delayed publishes may cross. Default `false`. */
  readonly publishes?: boolean;
}

/** What {@link moveDelayed} has done. */
export interface DelayedReport {
  /** How many messages now wait on the new broker, and no longer on the old one. */
  readonly moved: number;
  /** How many publishes stay for want of the option `publishes`. */
  readonly publishesLeft: number;
  /** How many stay because the new broker cannot take them. */
  readonly refused: number;
  /** Why the first of those stays. */
  readonly reason: string | undefined;
}

/**
 * Brings the moved endpoints' delayed messages over now. Each stays due at the same time. A publish that the old broker
 * routes only when it is due may have subscribers that nobody listed, so it stays unless `publishes` says that they have
 * moved. It is safe beside running bridges, and after a run that was cut short.
 */
export async function moveDelayed(options: MoveDelayedOptions): Promise<DelayedReport> {
  const { publishes: given, ...rest } = options ?? {};
  const publishes = parseOptions("publishes", z.boolean().default(false), given);
  const settings = settingsOf("moveDelayed", rest);
  const { topology, placements } = planOf(settings);
  const reporter = new Reporter(settings);
  const old = new Side("old", settings, topology, reporter);
  const fresh = new Side("new", settings, topology, reporter);
  const isAlike = old.driver.system === fresh.driver.system;
  const report = { moved: 0, publishesLeft: 0, refused: 0, reason: undefined as string | undefined };
  let declared: Promise<void> | undefined;

  const take = async (delayed: DelayedMessage): Promise<boolean> => {
    const { message, delay } = delayed;
    const receivers = placements.filter((each) => isFor(each, delayed));
    if (receivers.length === 0 || receivers.some(({ hasMoved }) => !hasMoved)) return false;
    if (message.sendId === undefined && delay < FOREIGN_MARGIN) return false;
    const isPublish = delayed.endpoint === undefined;
    if (isPublish && !publishes) {
      report.publishesLeft++;
      return false;
    }
    const sends = receivers.map(({ endpoint }) => ({
      ...toCrossing({ endpoint, reporter, isAlike }, delayed),
      delay,
    }));
    await (declared ??= fresh.declare());
    try {
      await fresh.send(isPublish ? asPublish(sends, receivers, fresh) : (sends[0] as Crossing));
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
    await old.naming(backlog.takeDelayed(moved, take, old.publisher.closed));
    return report;
  } finally {
    await Promise.all([old.close(), fresh.close()]);
  }
}

/** The one publish that stands for these sends, so that it reaches the new broker's other subscribers too. */
function asPublish(sends: readonly Crossing[], receivers: readonly Placement[], target: Side): Crossing {
  const send = sends[0] as Crossing;
  const type = send.type as string;
  if (sends.some(({ headers }) => headers[HEADER.origin] !== send.headers[HEADER.origin]))
    throw new CannotCrossError(
      `Its endpoints give a foreign "${type}" different identities, so it crosses only when it is due`,
    );
  const topic = receivers.map(({ topology }) => topology.topics?.get(type)).find(Boolean);
  const publish: Crossing = { ...send, route: "publish", destination: type, topic };
  // Not every broker can check for subscribers before a message is due.
  return { ...publish, mandatory: target.driver.check(publish) === undefined };
}

function isFor({ topology }: Placement, { endpoint, message }: DelayedMessage): boolean {
  return endpoint === undefined ? topology.types.includes(message.type ?? "") : endpoint === topology.name;
}
