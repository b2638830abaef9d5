import type { EndpointTopology } from "@ackord/core/adapter";
import { ACCESS_REFUSED, codeOf, missingEntity } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import { binding, type Entity } from "../topology/entities.js";
import { recordKey } from "../topology/subscription-records.js";

/*
 * Returned messages queue in the order of their return. A process that took only some of them, and then gave those
 * back, would put them behind the rest. So every process reads an ordered queue with the highest prefetch that any
 * has asked for, which is recorded on the broker before it is used.
 *
 * A record is an exchange that is named for a prefetch. It is auto-delete and bound to the queue, so it goes when the
 * queue does. AMQP can ask only whether one name exists, and the broker logs each "no". So a prefetch is rounded up to
 * one of a few steps, and the lower steps of its decade are recorded with it, which lets two misses find the usual one.
 */

/** Also what every process uses where it finds no record, or may not look. */
const DEFAULT_PREFETCH = 1_000;

const DECADES: readonly (readonly number[])[] = [
  [1, 2, 5],
  [10, 20, 50],
  [100, 200, 500],
  [1_000, 2_000, 5_000],
  [10_000, 20_000, 50_000, 65_535],
];

/** The prefetch that all processes use for an ordered queue. */
export interface AgreedPrefetch {
  readonly prefetch: number;
  /** Why that is not the one that the endpoint asks for, with the remedy. */
  readonly prefetchProblem: string | undefined;
}

/** What records that `queue` and its partitions are read with the prefetch of `endpoint`. */
export function prefetchRecords(queue: string, endpoint: EndpointTopology): Entity[] {
  const asked = askedBy(endpoint);
  return DECADES.find((decade) => decade.includes(asked))!
    .filter((step) => step <= asked)
    .map((step) => recordName(queue, step))
    .flatMap((name): Entity[] => [
      { kind: "exchange", name, type: "direct", autoDelete: true, arguments: {} },
      binding(name, "queue", queue, { routingKey: "never sent" }),
    ]);
}

export async function agreedPrefetch(
  side: SideChannels,
  queue: string,
  endpoint: EndpointTopology,
): Promise<AgreedPrefetch> {
  const recorded = await highestRecord(side, queue);
  const prefetch = recorded ?? DEFAULT_PREFETCH;
  const asked = askedBy(endpoint);
  if (prefetch === asked) return { prefetch, prefetchProblem: undefined };
  const prefetchProblem =
    recorded !== undefined && recorded > asked
      ? `The queue "${queue}" has been read with that many, and RabbitMQ would reorder its messages for a process that takes fewer. To lower it, stop the endpoint's processes once the queue is empty, and start them again. With topology "existing", apply the topology in between`
      : `The broker has no record of that prefetch for the queue "${queue}", or this user may not see it. Apply the topology, and from RabbitMQ 4.2.6 grant read on "^ackord\\.prefetch\\."`;
  return { prefetch, prefetchProblem };
}

/** Deletes the records above the endpoint's prefetch, if `queue` and its `partitions` are empty and unread. */
export async function lowerPrefetch(
  side: SideChannels,
  queue: string,
  partitions: readonly string[],
  endpoint: EndpointTopology,
): Promise<void> {
  for (;;) {
    const highest = await highestRecord(side, queue, askedBy(endpoint));
    if (highest === undefined) return;
    for (const name of [...partitions, queue]) {
      const { messageCount, consumerCount } = await side.run((channel) => channel.checkQueue(name));
      if (messageCount > 0 || consumerCount > 0) return;
    }
    await side.run((channel) => channel.deleteExchange(recordName(queue, highest)));
  }
}

function askedBy({ prefetch = DEFAULT_PREFETCH }: EndpointTopology): number {
  return DECADES.flat().find((step) => step >= prefetch)!;
}

async function highestRecord(
  side: SideChannels,
  queue: string,
  above: number = 0,
): Promise<number | undefined> {
  for (const decade of DECADES.toReversed()) {
    let highest: number | undefined;
    for (const step of decade.filter((each) => each > above)) {
      if (!(await exists(side, recordName(queue, step)))) break;
      highest = step;
    }
    if (highest !== undefined) return highest;
  }
  return undefined;
}

async function exists(side: SideChannels, exchange: string): Promise<boolean> {
  try {
    await side.run((channel) => channel.checkExchange(exchange));
    return true;
  } catch (error) {
    if (missingEntity(error) || codeOf(error) === ACCESS_REFUSED) return false;
    throw error;
  }
}

function recordName(queue: string, step: number): string {
  return `ackord.prefetch.${step}.${recordKey(queue)}`;
}
