import {
  AT_LEAST_ONCE,
  binding,
  keepingQueue,
  type Arguments,
  type Binding,
  type Entity,
} from "./entities.js";

/*
 * A delay is written in binary, with one level per bit. A level is a headers exchange and a queue with a fixed
 * TTL, so no message waits behind a longer one. By its header for that level, a message either waits in the
 * queue or skips it, and then meets the next shorter level. Routing by header leaves the routing key alone, so
 * the last hop can reach any queue or exchange.
 *
 * Skipping is an explicit binding, not an alternate exchange: if a queue is deleted, its messages must wait
 * for a route and not fall through early.
 */

const STEP = 250;

/** The top level is 194 days, so the longest delay is 388. */
const LEVELS = Array.from({ length: 27 }, (_, bit) => {
  const wait = STEP * 2 ** bit;
  return { wait, name: `ackord.delay.${wait}`, header: `ackord-delay-${wait}` };
});

const DUE = "ackord.delay.due";
const SINK = "ackord.delay.sink";
const UNDELIVERABLE = "ackord.undeliverable";
const TO_QUEUE = "ackord-delay-queue";
const TO_EXCHANGE = "ackord-delay-exchange";

export const DELAY_HEADERS: readonly string[] = [
  TO_QUEUE,
  TO_EXCHANGE,
  ...LEVELS.map(({ header }) => header),
];

/** Where a delayed message goes when it is due. */
export interface DelayTarget {
  readonly kind: "queue" | "exchange";
  readonly name: string;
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

/** The exchanges and queues that every delay shares. */
export function delayCascade(): Entity[] {
  return [
    { kind: "exchange", name: UNDELIVERABLE, type: "fanout", arguments: {} },
    keepingQueue(UNDELIVERABLE),
    binding(UNDELIVERABLE, "queue", UNDELIVERABLE, {}),
    { kind: "exchange", name: DUE, type: "headers", arguments: { "alternate-exchange": UNDELIVERABLE } },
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

/** The last hop to one target. */
export function delayExit({ kind, name }: DelayTarget): Binding[] {
  if (kind === "queue") return [binding(DUE, kind, name, when(TO_QUEUE, name))];
  // A dead letter that reaches no queue is retried for ever, and a few of those stop their whole level. The
  // sink, which drops what it gets, gives a publish with no subscriber somewhere to go.
  const match = when(TO_EXCHANGE, name);
  return [binding(DUE, kind, name, match), binding(DUE, "queue", SINK, match)];
}

function when(header: string, value: unknown): { arguments: Arguments } {
  return { arguments: { "x-match": "all", [header]: value } };
}
