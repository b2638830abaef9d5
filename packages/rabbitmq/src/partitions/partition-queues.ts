import { createHash } from "node:crypto";
import { TransportError } from "@ackord/core";
import type { SideChannels } from "../connection/side-channels.js";
import { isShort } from "../limits.js";
import { declareEntities, type Declared, exists } from "../topology/declare-entities.js";
import { identify, type Queue } from "../topology/entities.js";

/*
 * Everything that is sent to a partitioned endpoint still goes to its one queue, so no sender knows of partitions, and
 * that queue puts all producers' messages in one order. One process deals them out from there.
 *
 *   <queue> -(dealer)-> <queue>.partition.0 … <queue>.partition.<count - 1>
 *
 * Three more queues stay empty, and are there for their consumer counts. Every process consumes `<queue>.partitions`,
 * one that has less than its share `<queue>.wanted-of-<count>`, and one that is taking partitions `<queue>.taking`.
 */

/** The partition of a key. Messages that wait on a broker depend on it, so it must never change. */
export function partitionOf(key: string, count: number): number {
  return createHash("sha256").update(key).digest().readUInt32BE() % count;
}

export function partitionQueue(queue: string, index: number): string {
  return `${queue}.partition.${index}`;
}

export function partitionQueues(queue: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => partitionQueue(queue, index));
}

export function membersQueue(queue: string): string {
  return `${queue}.partitions`;
}

export function wantedQueue(queue: string, count: number): string {
  return `${queue}.wanted-of-${count}`;
}

export function takingQueue(queue: string): string {
  return `${queue}.taking`;
}

/** What partitions add to an endpoint's `queue`. The first has the count in its arguments, which cannot change. */
export function partitionEntities(queue: Queue, count: number): Queue[] {
  if (!isShort(partitionQueue(queue.name, count))) {
    const problem = `The name of the queue "${queue.name}" leaves no room for those of its partitions, since AMQP allows 255 bytes`;
    throw new TransportError(problem, { permanent: true });
  }
  const empty = { "x-queue-type": "quorum", "x-max-length": count };
  return [
    { kind: "queue", name: membersQueue(queue.name), arguments: empty },
    { kind: "queue", name: wantedQueue(queue.name, count), arguments: empty },
    { kind: "queue", name: takingQueue(queue.name), arguments: empty },
    ...partitionQueues(queue.name, count).map((name) => ({ ...queue, name })),
  ];
}

/** Creates what {@link partitionEntities} gave. Of processes that start at once with different counts, only one does. */
export async function declarePartitions(
  side: SideChannels,
  queue: string,
  count: number,
  entities: readonly Queue[],
  declared: Declared,
  signal: AbortSignal,
): Promise<void> {
  await declareEntities(side, entities.slice(0, 1), declared, signal);
  if (declared.get(identify(entities[0]!)) === "foreign") await requireCount(side, queue, count);
  else await declareEntities(side, entities, declared, signal);
}

/** How many partitions a queue has on the broker. The broker logs the look at the first one that is missing. */
export async function findCount(side: SideChannels, queue: string): Promise<number> {
  let count = 0;
  while (await hasQueue(side, partitionQueue(queue, count))) count++;
  return count;
}

/** Rejects unless the queue was partitioned with `count`, which may be 0, and with no other. It creates nothing. */
export async function requireCount(side: SideChannels, queue: string, count: number): Promise<void> {
  const found = await findCount(side, queue);
  if (found === 0 && count === 0) return;
  // An import of definitions lays one count over another, which only these queues show.
  const counts: number[] = [];
  for (let each = 1; each <= found; each++)
    if (await hasQueue(side, wantedQueue(queue, each))) counts.push(each);
  if (counts.length > 1) {
    const problem = `The queue "${queue}" has been given ${counts.join(" and ")} partitions, which would run a key out of order. Keep the queue "${queue}.wanted-of-<count>" of the count that was in use, and delete the other`;
    throw new TransportError(problem, { permanent: true });
  }
  const [made = found] = counts;
  if (made > 0 && made !== count) {
    throw new TransportError(
      `The queue "${queue}" has ${made} partitions, and this process has ${count || "none"}, which would run a key out of order. ` +
        `Give the endpoint "ordered: { partitions: ${made} }". To change the count, empty them with "drainPartitions", and call removePartitions`,
      { permanent: true },
    );
  }
  // The broker says whether it is missing or forbidden.
  for (const name of [partitionQueue(queue, count - 1), wantedQueue(queue, count)])
    await side.run((channel) => channel.checkQueue(name));
}

/** A user who may not look at a partition cannot be meant to read it. */
async function hasQueue(side: SideChannels, name: string): Promise<boolean> {
  return isShort(name) && (await exists(side, { kind: "queue", name }));
}
