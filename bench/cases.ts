import { KEYS } from "./contender/client.js";
import type { ClientName, Workload } from "./contender/protocol.js";

export type QueueKind = "quorum" | "classic" | "emulator";

/** One row of the results. */
export interface Case {
  /** Such as `publish/quorum/256B/100`. The last part is the window, or the size of a burst. */
  readonly name: string;
  readonly queue: QueueKind;
  readonly workload: Workload;
  /** Milliseconds that are added to each of the client's round trips. */
  readonly roundTrip?: number | undefined;
  /** The first is the baseline. */
  readonly clients: readonly ClientName[];
  readonly rounds: number;
}

export const PEERS: readonly ClientName[] = [
  "amqplib",
  "rabbitmq-client",
  "amqp-connection-manager",
  "cloudamqp",
  "rascal",
];

const SIZES = { "256B": 256, "4KiB": 4_096, "64KiB": 65_536 };
type Size = keyof typeof SIZES;

/** Enough for about a second of work. */
const BACKLOG: Record<Size, number> = { "256B": 30_000, "4KiB": 10_000, "64KiB": 1_500 };

const ROUNDS = 3;
/** For the cases that docs/performance.md quotes. */
const MORE_ROUNDS = 9;

function publish(queue: QueueKind, size: Size, window: number, clients: readonly ClientName[]): Case {
  const isQuoted =
    (size === "256B" && window === 100) ||
    (queue === "emulator" && window === 1) ||
    (size === "4KiB" && window === 1) ||
    (size !== "256B" && window === 1_000);
  return {
    name: `publish/${queue}/${size}/${window}`,
    queue,
    workload: { kind: "publish", size: SIZES[size], window, duration: isQuoted ? 1_000 : 600 },
    clients,
    rounds: isQuoted ? MORE_ROUNDS : ROUNDS,
  };
}

function burst(queue: QueueKind, count: number, clients: readonly ClientName[]): Case {
  const workload = { kind: "burst", size: 256, count } as const;
  return { name: `burst/${queue}/256B/${count}`, queue, workload, clients, rounds: MORE_ROUNDS };
}

function consume(queue: QueueKind, size: Size, window: number, clients: readonly ClientName[]): Case {
  const count = Math.min(BACKLOG[size], queue === "emulator" ? 8_000 : 1_500 * window);
  return {
    name: `consume/${queue}/${size}/${window}`,
    queue,
    workload: { kind: "consume", size: SIZES[size], window, count, live: false },
    clients,
    rounds: size !== "4KiB" && window <= 100 ? MORE_ROUNDS : ROUNDS,
  };
}

function ordered(queue: QueueKind, window: number, clients: readonly ClientName[]): Case {
  const { workload } = consume(queue, "256B", window, clients);
  const keyed = { ...workload, keys: KEYS };
  return { name: `ordered/${queue}/256B/${window}`, queue, workload: keyed, clients, rounds: MORE_ROUNDS };
}

/** The same 10,000 messages, spread over few sessions or many. The few are enough to keep every handler busy. */
function sessions(keys: number, wait: number, roundTrip?: number): Case {
  const workload = {
    kind: "consume",
    size: 256,
    window: 10,
    count: 10_000,
    live: false,
    keys,
    wait,
  } as const;
  const name = `sessions/emulator/256B/${keys}/${roundTrip ? "distant" : `${wait}ms`}`;
  return { name, queue: "emulator", workload, roundTrip, clients: ["ackord-ordered"], rounds: ROUNDS };
}

function request(queue: QueueKind, window: number): Case {
  const workload = { kind: "request", size: 256, window, duration: 1_000 } as const;
  const clients = ["amqplib", "ackord-bus"] as const;
  return { name: `request/${queue}/256B/${window}`, queue, workload, clients, rounds: MORE_ROUNDS };
}

function live(queue: QueueKind, clients: readonly ClientName[]): Case {
  const workload = { kind: "consume", size: 256, window: 100, count: 1_000, live: true } as const;
  return { name: `live/${queue}/256B/100`, queue, workload, clients, rounds: ROUNDS };
}

function onRabbitMq(queue: QueueKind): Case[] {
  const publishers = [...PEERS, "ackord-publisher", "ackord-bus"] as const;
  const consumers = [...PEERS, "ackord-bus"] as const;
  return [
    ...(["256B", "4KiB", "64KiB"] as const).flatMap((size) =>
      [1, 100, 1_000].map((window) => publish(queue, size, window, publishers)),
    ),
    burst(queue, 10_000, ["amqplib", "ackord-publisher", "ackord-bus"]),
    burst(queue, 100_000, publishers),
    consume(queue, "256B", 1, consumers),
    consume(queue, "256B", 100, [...consumers, "ackord-defaults", "amqplib-multiple-acks"]),
    consume(queue, "256B", 1_000, consumers),
    consume(queue, "4KiB", 100, consumers),
    consume(queue, "64KiB", 100, consumers),
    live(queue, consumers),
    request(queue, 1),
    request(queue, 100),
  ];
}

export const CASES: readonly Case[] = [
  ...onRabbitMq("quorum"),
  ordered("quorum", 100, ["ackord-bus", "ackord-ordered"]),
  ...onRabbitMq("classic"),
  ...[1, 100].map((window) => publish("emulator", "256B", window, ["service-bus-sdk", "ackord-bus"])),
  ...[16, 100].map((window) =>
    consume("emulator", "256B", window, ["service-bus-sdk", "ackord-pump", "ackord-bus"]),
  ),
  ordered("emulator", 16, ["service-bus-sessions", "ackord-ordered"]),
  ...[0, 5].flatMap((wait) => [10, 10_000].map((keys) => sessions(keys, wait))),
  ...[10, 10_000].map((keys) => sessions(keys, 0, 5)),
  {
    name: "soak/quorum/256B/100",
    queue: "quorum",
    workload: { kind: "soak", size: 256, count: 2_000_000 },
    clients: ["ackord-bus"],
    rounds: 1,
  },
];
