import { PEERS } from "../cases.js";
import type { ClientName } from "../contender/protocol.js";
import { LABELS, medianOf, ratio, type Results, roundsOf, times } from "./figures.js";
import { table } from "./tables.js";

const NOT_MEASURED = "not measured";

/** The goals that the project sets itself, each beside what was measured. */
export function targetTables({ cases }: Results): string {
  const against = (name: string, client: ClientName, ...rivals: readonly ClientName[]): string => {
    const result = cases[name];
    return result ? times(Math.min(...rivals.map((rival) => ratio(result, client, rival)))) : NOT_MEASURED;
  };
  const onBoth = (what: string, target: string, measure: (queue: string) => string): string[] => [
    what,
    target,
    measure("quorum"),
    measure("classic"),
  ];
  const burstGrowth = (queue: string, client: ClientName): string => {
    const [small, large] = [10_000, 100_000].map((count) => cases[`burst/${queue}/256B/${count}`]);
    if (!small || !large) return NOT_MEASURED;
    return times(medianOf(small, client, "perSecond") / medianOf(large, client, "perSecond"));
  };
  const latency = (queue: string): string => {
    const result = cases[`request/${queue}/256B/1`];
    return result
      ? times(medianOf(result, "ackord-bus", "p50") / medianOf(result, "amqplib", "p50"))
      : NOT_MEASURED;
  };
  const heapGrowth = (): string => {
    const heap = roundsOf(cases["soak/quorum/256B/100"] ?? {}, "ackord-bus")[0]?.heap;
    if (!heap) return NOT_MEASURED;
    const [early, late] = heap;
    return `${times(late / early)} (${(late / 2 ** 20).toFixed(1)} MiB)`;
  };

  const rabbitMq = [
    onBoth("`ConfirmationPublisher`, mandatory, against amqplib", "1.0×", (queue) =>
      against(`publish/${queue}/256B/100`, "ackord-publisher", "amqplib"),
    ),
    onBoth("`bus.send` with schema validation, against amqplib", "0.9×", (queue) =>
      against(`publish/${queue}/256B/100`, "ackord-bus", "amqplib"),
    ),
    onBoth("An endpoint with tracking, against the fastest peer", "1.25× / 1.15×", (queue) =>
      against(`consume/${queue}/256B/100`, "ackord-bus", ...PEERS),
    ),
    onBoth("An endpoint with default options, against the same", "1.15× / 1.05×", (queue) =>
      against(`consume/${queue}/256B/100`, "ackord-defaults", ...PEERS),
    ),
    onBoth("amqplib with multiple acks and no tracking or validation, against the same", "", (queue) =>
      against(`consume/${queue}/256B/100`, "amqplib-multiple-acks", ...PEERS),
    ),
    onBoth("`ConfirmationPublisher`, 4 KiB at window 1, against amqplib", "0.95×", (queue) =>
      against(`publish/${queue}/4KiB/1`, "ackord-publisher", "amqplib"),
    ),
    onBoth("`bus.send`, 4 KiB at window 1, against amqplib", "0.95×", (queue) =>
      against(`publish/${queue}/4KiB/1`, "ackord-bus", "amqplib"),
    ),
    ...["4KiB", "64KiB"].flatMap((size) =>
      (["ackord-publisher", "ackord-bus"] as const).map((client) =>
        onBoth(`${LABELS[client]}, ${size} at window 1,000, against amqplib`, "1.0×", (queue) =>
          against(`publish/${queue}/${size}/1000`, client, "amqplib"),
        ),
      ),
    ),
    onBoth("Consuming 64 KiB, against amqplib", "1.0×", (queue) =>
      against(`consume/${queue}/64KiB/100`, "ackord-bus", "amqplib"),
    ),
    onBoth("Consuming at prefetch 1, against amqplib", "0.95×", (queue) =>
      against(`consume/${queue}/256B/1`, "ackord-bus", "amqplib"),
    ),
    [
      "Ordered over 1,000 keys, against unordered",
      "0.85×",
      against("ordered/quorum/256B/100", "ackord-ordered", "ackord-bus"),
      "",
    ],
    onBoth("Requests, against amqplib with direct reply-to", "0.7×", (queue) =>
      against(`request/${queue}/256B/100`, "ackord-bus", "amqplib"),
    ),
    onBoth("Median latency of one request at a time, against the same", "at most 1.5×", latency),
    onBoth("Time per message in a burst of 100,000, against one of 10,000", "at most 1.2×", (queue) =>
      burstGrowth(queue, "ackord-bus"),
    ),
    onBoth("The same for amqplib", "", (queue) => burstGrowth(queue, "amqplib")),
    ["Heap after 2,000,000 messages, against after 200,000", "at most 1.1×", heapGrowth(), ""],
  ];
  const sdk = "service-bus-sdk";
  const serviceBus = [
    ["`bus.send`, against `sendMessages`", "2×", against("publish/emulator/256B/100", "ackord-bus", sdk)],
    ["The same, one at a time", "0.95×", against("publish/emulator/256B/1", "ackord-bus", sdk)],
    [
      "Ordered over 1,000 keys, against the SDK's session receivers",
      "1.0×",
      against("ordered/emulator/256B/16", "ackord-ordered", "service-bus-sessions"),
    ],
    ["An endpoint, against `subscribe()`", "0.95×", against("consume/emulator/256B/100", "ackord-bus", sdk)],
    [
      "The same at the default concurrency of 16",
      "0.95×",
      against("consume/emulator/256B/16", "ackord-bus", sdk),
    ],
    [
      "`ReceiveOnlyPump`, against `subscribe()`",
      "0.95×",
      against("consume/emulator/256B/100", "ackord-pump", sdk),
    ],
  ];
  return [
    table(["RabbitMQ", "Target", "Quorum", "Classic"], rabbitMq),
    table(["Service Bus emulator", "Target", "Measured"], serviceBus),
  ].join("\n\n");
}
