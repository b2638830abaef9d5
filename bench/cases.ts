import { KEYS } from "./contender/client.js";
import type { ClientName, Workload } from "./contender/protocol.js";

export type QueueKind = "quorum" | "classic" | "emulator";

/** One row of the results. */
export interface Case {
  /** Such as `publish/quorum/256B/100`. The last part is the window, or the size of a burst. */
  readonly name: string;
  readonly queue: QueueKind;
  readonly workload: Workload;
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
const BACKLOG: Record<Size, number> = { "256B": 30_000, "4KiB": 10_000, "64KiB": 6_000 };

const ROUNDS = 7;
/** For the cases whose rounds take several seconds. */
const FEWER_ROUNDS = 3;

function publish(queue: QueueKind, size: Size, window: number, clients: readonly ClientName[]): Case {
  const workload = { kind: "publish", size: SIZES[size], window, duration: 1_000 } as const;
  return { name: `publish/${queue}/${size}/${window}`, queue, workload, clients, rounds: ROUNDS };
}

function consume(queue: QueueKind, size: Size, window: number, clients: readonly ClientName[]): Case {
  const count = Math.min(BACKLOG[size], queue === "emulator" ? 8_000 : 1_500 * window);
  const workload = { kind: "consume", size: SIZES[size], window, count } as const;
  return { name: `consume/${queue}/${size}/${window}`, queue, workload, clients, rounds: ROUNDS };
}

function ordered(queue: QueueKind, window: number, clients: readonly ClientName[]): Case {
  const { workload } = consume(queue, "256B", window, clients);
  const keyed = { ...workload, keys: KEYS };
  return { name: `ordered/${queue}/256B/${window}`, queue, workload: keyed, clients, rounds: ROUNDS };
}

/** The same 10,000 messages, spread over few sessions or many. The few are enough to keep every handler busy. */
function sessions(keys: number): Case {
  const workload = { kind: "consume", size: 256, window: 10, count: 10_000, keys } as const;
  const name = `sessions/emulator/256B/${keys}`;
  return { name, queue: "emulator", workload, clients: ["ackord-ordered"], rounds: FEWER_ROUNDS };
}

function request(queue: QueueKind, window: number): Case {
  const workload = { kind: "request", size: 256, window, duration: 1_000 } as const;
  const clients = ["amqplib", "ackord-bus"] as const;
  return { name: `request/${queue}/256B/${window}`, queue, workload, clients, rounds: ROUNDS };
}

const PAIR = ["amqplib", "ackord-bus"] as const;
const TRACED = [...PAIR, "ackord-traced"] as const;

export const CASES: readonly Case[] = [
  publish("quorum", "256B", 1, PAIR),
  publish("quorum", "256B", 100, [...PEERS, "ackord-publisher", "ackord-bus", "ackord-traced"]),
  publish("quorum", "256B", 500, TRACED),
  publish("quorum", "4KiB", 500, PAIR),
  publish("quorum", "64KiB", 500, PAIR),
  publish("classic", "256B", 100, TRACED),
  publish("classic", "256B", 500, TRACED),
  {
    name: "burst/quorum/256B/100000",
    queue: "quorum",
    workload: { kind: "burst", size: 256, count: 100_000 },
    clients: PAIR,
    rounds: FEWER_ROUNDS,
  },
  consume("quorum", "256B", 1, PAIR),
  consume("quorum", "256B", 100, [...PEERS, "ackord-bus", "ackord-defaults", "amqplib-multiple-acks"]),
  consume("quorum", "64KiB", 100, PAIR),
  consume("classic", "256B", 100, [...PAIR, "ackord-defaults"]),
  ordered("quorum", 100, ["ackord-bus", "ackord-ordered"]),
  request("quorum", 1),
  request("quorum", 100),
  ...[1, 100].map((window) => publish("emulator", "256B", window, ["service-bus-sdk", "ackord-bus"])),
  consume("emulator", "256B", 16, ["service-bus-sdk", "ackord-pump", "ackord-bus"]),
  { ...ordered("emulator", 16, ["service-bus-sessions", "ackord-ordered"]), rounds: FEWER_ROUNDS },
  ...[10, 10_000].map(sessions),
  {
    name: "soak/quorum/256B/100",
    queue: "quorum",
    workload: { kind: "soak", size: 256, count: 1_000_000 },
    clients: ["ackord-bus"],
    rounds: 1,
  },
];
