import { type Progress, type QueueCounts, systemClock } from "@ackord/core/adapter";
import { GAVE_UP, within } from "@ackord/core/internal";
import { ACCESS_REFUSED, codeOf, NOT_FOUND } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import { progressQueue } from "./progress-queues.js";

const KINDS: readonly Progress[] = ["moving", "slow", "stuck"];

/** The longest time between two looks for a mark that was missing. */
const LONGEST_REST = 60_000;
/** A queue whose node is down may never answer, and the other counts must not wait for it. */
const ANSWER_LIMIT = 5_000;

/** How many processes have left each mark. One that nobody has left is missing. */
type Marks = ReadonlyMap<Progress, number>;

interface Seen {
  readonly marks: Marks;
  readonly consumers: number;
  /** When these figures were first seen. */
  readonly since: number;
  /** When to look for every mark again. */
  readonly until: number;
}

/**
 * Reads the marks of an endpoint's processes. Asking for a missing queue leaves an error in the broker's log, so while
 * the marks that exist and the consumers stay the same, it asks for the others ever more seldom. A process that changes
 * its mark gives up the old one, which shows at once.
 */
export class ProgressCounts {
  readonly #seen = new Map<string, Seen>();

  /** The queue must exist, which bounds what is remembered. */
  async of(side: SideChannels, queue: string, consumers: number): Promise<QueueCounts["heldUp"]> {
    const marks = await within(systemClock, ANSWER_LIMIT, this.#marksOf(side, queue, consumers));
    if (marks === GAVE_UP) return "unknown";
    if (marks.has("stuck")) return "stuck";
    if (marks.has("slow")) return "slow";
    return (marks.get("moving") ?? 0) < consumers ? "unknown" : undefined;
  }

  async #marksOf(side: SideChannels, queue: string, consumers: number): Promise<Marks> {
    const now = systemClock.monotonic();
    const seen = this.#seen.get(queue);
    const isAsSeen = (marks: Marks): boolean =>
      seen?.consumers === consumers && KINDS.every((kind) => marks.get(kind) === seen.marks.get(kind));
    if (seen && now < seen.until && isAsSeen(await look(side, queue, [...seen.marks.keys()])))
      return seen.marks;
    const marks = await look(side, queue, KINDS);
    const since = seen && isAsSeen(marks) ? seen.since : now;
    this.#seen.set(queue, { marks, consumers, since, until: now + Math.min(now - since, LONGEST_REST) });
    return marks;
  }
}

async function look(side: SideChannels, queue: string, kinds: readonly Progress[]): Promise<Marks> {
  const marks = new Map<Progress, number>();
  for (const kind of kinds) {
    try {
      const { consumerCount } = await side.run((channel) => channel.checkQueue(progressQueue(queue, kind)));
      if (consumerCount > 0) marks.set(kind, consumerCount);
    } catch (error) {
      if (codeOf(error) !== NOT_FOUND && codeOf(error) !== ACCESS_REFUSED) throw error;
    }
  }
  return marks;
}
