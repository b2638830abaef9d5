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

/** The longest first, as a message passes them. */
export const DELAY_QUEUES: readonly { readonly name: string; readonly wait: number }[] = LEVELS.toReversed();

/** The last exchange of the cascade. */
export const DUE = "ackord.delay.due";
const BY_KEY = "ackord.delay.by-key";
export const BY_HEADER = "ackord.delay.by-header";
export const UNDELIVERABLE = "ackord.undeliverable";

/**
 * A queue that drops what it gets. A dead letter that reaches no queue is retried for ever, and a few of those stop
 * their whole level, so a due publish also goes here.
 */
export const DRAIN = "ackord.delay.drain";

/** Keeps a due message that has no route to its destination. */
export const KEEP_UNDELIVERABLE: Binding = binding(UNDELIVERABLE, "queue", UNDELIVERABLE, {});

/** The delay queue that is used least, and so the first that an `expires` policy deletes. */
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

/** Reads the target from the headers of a message that waits. */
export function targetOf(headers: Readonly<Record<string, unknown>>): DelayTarget | undefined {
  const { [TO_QUEUE]: queue, [TO_EXCHANGE]: exchange } = headers;
  if (typeof queue === "string") return { kind: "queue", name: queue };
  return typeof exchange === "string" ? { kind: "exchange", name: exchange } : undefined;
}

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
    { kind: "exchange", name: DUE, type: "headers", arguments: { "alternate-exchange": BY_KEY } },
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

/** The exchanges that take a due send to its queue, and the drain. */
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
    // A `DUE` that already exists may have `UNDELIVERABLE` as its alternate, and must still deliver.
    binding(UNDELIVERABLE, "exchange", BY_KEY, {}),
  ];
}

/** The last hop to a queue. */
export function queueExit(name: string): Binding[] {
  return [
    binding(BY_KEY, "queue", name, { routingKey: name }),
    binding(BY_HEADER, "queue", name, dueAt({ kind: "queue", name })),
  ];
}

/** The last hop to an exchange, and to the drain, in case the exchange has no subscriber. */
export function exchangeExit(name: string): Binding[] {
  const match = dueAt({ kind: "exchange", name });
  return [binding(DUE, "exchange", name, match), binding(DUE, "queue", DRAIN, match)];
}

/** What a headers exchange matches to pick out the messages for `target`. */
export function dueAt({ kind, name }: DelayTarget): { arguments: Arguments } {
  return when(kind === "queue" ? TO_QUEUE : TO_EXCHANGE, name);
}

/** The drain names a dead-letter exchange that does not exist, so that a policy cannot send it all to another. */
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
