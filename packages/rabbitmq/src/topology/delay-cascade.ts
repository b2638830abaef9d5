import {
  AT_LEAST_ONCE,
  binding,
  keepingQueue,
  type Arguments,
  type Binding,
  type Entity,
  type Named,
} from "./entities.js";

/*
 * A delay is written in binary, with one level per bit. A level is a headers exchange and a queue with a fixed
 * TTL, so no message waits behind a longer one. By its header for that level, a message either waits in the
 * queue or skips it, and then meets the next shorter level. Routing by header leaves the routing key alone, so
 * the last hop can reach any queue or exchange.
 *
 * Skipping is an explicit binding, not an alternate exchange: if a queue is deleted, its messages must wait
 * for a route and not fall through early.
 *
 * A headers exchange tries every one of its bindings on each message, so the last, `DUE`, has them only for the few
 * exchanges. A send matches none, and passes from one alternate exchange to the next: by its routing key, which costs
 * the same for any number of queues; by its header, in case a policy has replaced that key; and to `UNDELIVERABLE`.
 */

const STEP = 250;

/** The top level is 194 days, so the longest delay is 388. */
const LEVELS = Array.from({ length: 27 }, (_, bit) => {
  const wait = STEP * 2 ** bit;
  return { wait, name: `ackord.delay.${wait}`, header: `ackord-delay-${wait}` };
});

const DUE = "ackord.delay.due";
const BY_KEY = "ackord.delay.by-key";
const BY_HEADER = "ackord.delay.by-header";
export const UNDELIVERABLE = "ackord.undeliverable";

/*
 * A dead letter that reaches no queue is retried for ever, and a few of those stop their whole level. So a publish
 * also goes to `DRAIN`, which drops what it gets. Version 0.1 used `SINK`, whose length limit a policy can turn into
 * a refusal. It stays, unbound, since senders of that version look for it.
 */
export const SINK = "ackord.delay.sink";
const DRAIN = "ackord.delay.drain";

/** The last exchange of the cascade. Version 0.1 created it with `UNDELIVERABLE` as its alternate. */
export const DUE_EXCHANGE: Named = { kind: "exchange", name: DUE };

/** The queue that is used least, and so the first that an `expires` policy deletes. */
export const LONGEST_LEVEL: string = LEVELS.at(-1)!.name;

const TO_QUEUE = "ackord-delay-queue";
const TO_EXCHANGE = "ackord-delay-exchange";

export const DELAY_HEADERS: readonly string[] = [
  TO_QUEUE,
  TO_EXCHANGE,
  ...LEVELS.map(({ header }) => header),
];

/** Where a delayed message goes when it is due. */
export type DelayTarget = Named;

export function isDelayQueue(name: string): boolean {
  return /^ackord\.delay\.\d+$/.test(name);
}

/** Gives the exchange at which a message enters, and the headers that steer it from there. */
export function delayRoute(delay: number, target: DelayTarget): { exchange: string; headers: Arguments } {
  const headers: Record<string, unknown> = {
    [target.kind === "queue" ? TO_QUEUE : TO_EXCHANGE]: target.name,
  };
  let exchange = DUE;
  let steps = Math.ceil(delay / STEP);
  for (const level of LEVELS) {
    if (steps === 0) break;
    headers[level.header] = steps % 2 === 1;
    exchange = level.name;
    steps = Math.floor(steps / 2);
  }
  return { exchange, headers };
}

/** The exchanges and queues that every delay shares, whichever version created them. */
export function delayCascade(): Entity[] {
  return [
    { kind: "exchange", name: UNDELIVERABLE, type: "fanout", arguments: {} },
    keepingQueue(UNDELIVERABLE),
    binding(UNDELIVERABLE, "queue", UNDELIVERABLE, {}),
    { kind: "exchange", name: DUE, type: "headers", arguments: { "alternate-exchange": BY_KEY } },
    { kind: "queue", name: SINK, arguments: { "x-queue-type": "quorum", "x-max-length": 0 } },
    ...LEVELS.flatMap(({ wait, name, header }, bit): Entity[] => {
      const next = LEVELS[bit - 1]?.name ?? DUE;
      const expiry = { ...AT_LEAST_ONCE, "x-message-ttl": wait, "x-dead-letter-exchange": next };
      return [
        { kind: "exchange", name, type: "headers", arguments: {} },
        { kind: "queue", name, arguments: expiry },
        binding(name, "queue", name, when(header, true)),
        binding(name, "exchange", next, when(header, false)),
      ];
    }),
  ];
}

/** The exchanges that take a due send to its queue, and the drain. Version 0.1's layout works without them. */
export function delayRouters(): Entity[] {
  return [
    drainQueue(),
    { kind: "exchange", name: BY_KEY, type: "direct", arguments: { "alternate-exchange": BY_HEADER } },
    {
      kind: "exchange",
      name: BY_HEADER,
      type: "headers",
      arguments: { "alternate-exchange": UNDELIVERABLE },
    },
    // Definitions that are imported over version 0.1's `DUE` cannot change its alternate, and must still deliver.
    binding(UNDELIVERABLE, "exchange", BY_KEY, {}),
  ];
}

/** The last hop to a queue. `isDirect` adds the binding that version 0.1's `DUE` needs. */
export function queueExit(name: string, isDirect = false): Binding[] {
  const match = when(TO_QUEUE, name);
  return [
    binding(BY_KEY, "queue", name, { routingKey: name }),
    binding(BY_HEADER, "queue", name, match),
    ...(isDirect ? [binding(DUE, "queue", name, match)] : []),
  ];
}

/** The last hop to an exchange, and to the queue that takes a publish with no subscriber. */
export function exchangeExit(name: string): Binding[] {
  const match = when(TO_EXCHANGE, name);
  return [binding(DUE, "exchange", name, match), binding(DUE, "queue", DRAIN, match)];
}

/** What version 0.1 has in place of the binding to the drain. */
export function sinkBinding(exchange: string): Binding {
  return binding(DUE, "queue", SINK, when(TO_EXCHANGE, exchange));
}

/** It names a dead-letter exchange that does not exist, so that a policy's does not get every delayed publish. */
function drainQueue(): Entity {
  const dropping = {
    "x-queue-type": "quorum",
    "x-message-ttl": 0,
    "x-dead-letter-exchange": "ackord.delay.nowhere",
    "x-dead-letter-strategy": "at-most-once",
  };
  return { kind: "queue", name: DRAIN, arguments: dropping };
}

function when(header: string, value: unknown): { arguments: Arguments } {
  return { arguments: { "x-match": "all", [header]: value } };
}
