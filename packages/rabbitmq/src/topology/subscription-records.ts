import { createHash } from "node:crypto";
import { DRAIN } from "./delay-cascade.js";
import { binding, type Binding, type Entity, exchangeTiedTo } from "./entities.js";

/*
 * AMQP cannot ask whether a binding exists, and a trial message would reach every subscriber of the type. So whoever
 * binds an endpoint's queue also records each binding, as a route from `RECORDS` to the drain. A mandatory message
 * with the record's key is dropped if the record exists and returned if not, and no consumer sees it either way.
 *
 *   RECORDS -(one key per record)-> the queue's own exchange -(alternate)-> exchange DRAIN -> queue DRAIN
 *
 * The queue's own exchange is auto-delete, and its one binding leads to the queue under a key that is never sent.
 * So the records go when the queue does, as its real bindings do.
 */

/** It has nothing to do with delays. The name is one to which the least permissions of version 0.2 allow writing. */
export const RECORDS = "ackord.delay.0";

/** The key of the record of `subscription`, or with none, of the record that `queue` has records at all. */
export function recordKey(queue: string, subscription?: Binding): string {
  const match = subscription && Object.entries(subscription.arguments).sort(([a], [b]) => (a < b ? -1 : 1));
  const identity = JSON.stringify([queue, subscription?.source, subscription?.routingKey, match]);
  return createHash("sha256").update(identity).digest("hex").slice(0, 32);
}

/** What records that `queue` has `subscriptions`. Declare it after them, and after the drain. */
export function recordEntities(queue: string, subscriptions: readonly Binding[]): Entity[] {
  return [
    // It names an alternate that does not exist, so that a policy's cannot take a message that should be returned.
    {
      kind: "exchange",
      name: RECORDS,
      type: "direct",
      arguments: { "alternate-exchange": "ackord.delay.nowhere" },
    },
    { kind: "exchange", name: DRAIN, type: "fanout", arguments: {} },
    binding(DRAIN, "queue", DRAIN, {}),
    ...exchangeTiedTo(queue, exchangeOf(queue), { "alternate-exchange": DRAIN }),
    ...[...subscriptions, undefined].map((subscription) => recordOf(queue, subscription)),
  ];
}

/** The binding that is one record. */
export function recordOf(queue: string, subscription?: Binding): Binding {
  return binding(RECORDS, "exchange", exchangeOf(queue), { routingKey: recordKey(queue, subscription) });
}

function exchangeOf(queue: string): string {
  return `ackord.subscriptions.${recordKey(queue)}`;
}
