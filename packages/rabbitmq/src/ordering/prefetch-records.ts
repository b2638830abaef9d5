import type { EndpointTopology } from "@ackord/core/adapter";
import type { SideChannels } from "../connection/side-channels.js";
import { exists } from "../topology/declare-entities.js";
import { type Entity, exchangeTiedTo } from "../topology/entities.js";
import { recordKey } from "../topology/subscription-records.js";

/*
 * Returned messages queue in the order of their return. A process that took only some of them, and then gave those
 * back, would put them behind the rest. So every process reads an ordered queue with the highest prefetch that any
 * has asked for, which is recorded on the broker before it is used.
 *
 * A record is an exchange that is named for a number. It is auto-delete and bound to the queue, so it goes when the
 * queue does. AMQP can ask only whether one name exists, and the broker logs each "no". So a prefetch is recorded with
 * the steps that count up to it, place by place: 2,100 as 1,000, 2,000 and 2,100. Five misses then find the highest.
 */

/** Also what every process uses where it finds no record, or may not look. */
const DEFAULT_PREFETCH = 1_000;

const PLACES: readonly number[] = [10_000, 1_000, 100, 10, 1];

/** The prefetch that all processes use for an ordered queue. */
export interface AgreedPrefetch {
  readonly prefetch: number;
  /** Why that is not the one that the endpoint asks for, with the remedy. */
  readonly prefetchProblem: string | undefined;
}

/** What records that `queue` and its partitions are read with the prefetch of `endpoint`. */
export function prefetchRecords(queue: string, endpoint: EndpointTopology): Entity[] {
  return stepsTo(askedBy(endpoint)).flatMap((step) => exchangeTiedTo(queue, recordName(queue, step)));
}

export async function agreedPrefetch(
  side: SideChannels,
  queue: string,
  endpoint: EndpointTopology,
): Promise<AgreedPrefetch> {
  const recorded = await highestRecord(side, queue);
  const prefetch = recorded || DEFAULT_PREFETCH;
  const asked = askedBy(endpoint);
  if (prefetch === asked) return { prefetch, prefetchProblem: undefined };
  const record = `apply the topology${recorded ? "" : `, and from RabbitMQ 4.2.6 grant read on "^ackord\\.prefetch\\."`}`;
  const prefetchProblem =
    prefetch > asked
      ? `RabbitMQ would reorder the queue "${queue}" for a process that takes fewer than the last. To lower it, stop the endpoint's processes once the queue is empty, and start them again. If they may not create entities, ${record} while they are stopped, and not before`
      : `The broker shows no record of that prefetch for the queue "${queue}". To make one, ${record}`;
  return { prefetch, prefetchProblem };
}

/** Deletes the records above the endpoint's prefetch, if `queue` and its `partitions` are empty and unread. */
export async function lowerPrefetch(
  side: SideChannels,
  queue: string,
  partitions: readonly string[],
  endpoint: EndpointTopology,
): Promise<void> {
  while (await areIdle(side, [queue, ...partitions])) {
    const highest = await highestRecord(side, queue);
    if (highest <= askedBy(endpoint)) return;
    await side.run((channel) => channel.deleteExchange(recordName(queue, highest)));
  }
}

function askedBy({ prefetch = DEFAULT_PREFETCH }: EndpointTopology): number {
  return prefetch;
}

function stepsTo(prefetch: number): number[] {
  const steps: number[] = [];
  let reached = 0;
  for (const place of PLACES) while (reached + place <= prefetch) steps.push((reached += place));
  return steps;
}

/** Gives 0 if there is none. */
async function highestRecord(side: SideChannels, queue: string): Promise<number> {
  let reached = 0;
  for (const place of PLACES)
    while (await exists(side, { kind: "exchange", name: recordName(queue, reached + place) }))
      reached += place;
  return reached;
}

async function areIdle(side: SideChannels, queues: readonly string[]): Promise<boolean> {
  for (const name of queues) {
    const { messageCount, consumerCount } = await side.run((channel) => channel.checkQueue(name));
    if (messageCount > 0 || consumerCount > 0) return false;
  }
  return true;
}

function recordName(queue: string, step: number): string {
  return `ackord.prefetch.${step}.${recordKey(queue)}`;
}
