import { PEERS } from "../cases.js";
import type { ClientName } from "../contender/protocol.js";
import { LABELS, medianOf, peakMiB, ratio, type Results, rounded, roundsOf, times } from "./figures.js";
import { table } from "./tables.js";

const NOT_MEASURED = "not measured";
const BUS = "ackord-bus";
const SDK = "service-bus-sdk";

/** The tables at the top of docs/performance.md. */
export function summaryTables(results: Results): string {
  return [
    table(["RabbitMQ", "Quorum", "Classic"], rabbitMqRows(results)),
    table(["Service Bus emulator", "Measured"], serviceBusRows(results)),
  ].join("\n\n");
}

/** Against the fastest of the `rivals` that finished. */
function against({ cases }: Results, name: string, client: ClientName, ...rivals: ClientName[]): string {
  const result = cases[name];
  if (!result) return NOT_MEASURED;
  const ratios = rivals.map((rival) => ratio(result, client, rival)).filter(Number.isFinite);
  return ratios.length > 0 ? times(Math.min(...ratios)) : NOT_MEASURED;
}

function speedOf({ cases }: Results, name: string, other: string, client: ClientName): string {
  const [one, two] = [cases[name], cases[other]];
  if (!one || !two) return NOT_MEASURED;
  return times(medianOf(one, client, "perSecond") / medianOf(two, client, "perSecond"));
}

function rabbitMqRows(results: Results): string[][] {
  const { cases } = results;
  const onBoth = (what: string, measure: (queue: string) => string): string[] => [
    what,
    measure("quorum"),
    measure("classic"),
  ];
  /** `name` has a `*` for the kind of queue. */
  const row = (what: string, name: string, client: ClientName, ...rivals: ClientName[]): string[] =>
    onBoth(what, (queue) => against(results, name.replace("*", queue), client, ...rivals));
  const latency = (queue: string): string => {
    const result = cases[`request/${queue}/256B/1`];
    return result ? times(medianOf(result, BUS, "p50") / medianOf(result, "amqplib", "p50")) : NOT_MEASURED;
  };
  const burstMemory = (queue: string): string => {
    const result = cases[`burst/${queue}/256B/100000`];
    return result ? `${rounded(peakMiB(result, BUS) - peakMiB(result, "amqplib"))} MiB` : NOT_MEASURED;
  };
  const [early, late] = roundsOf(cases["soak/quorum/256B/100"] ?? {}, BUS)[0]?.heap ?? [];
  const heap = early && late ? `${times(late / early)} (${rounded(late / 2 ** 20)} MiB)` : NOT_MEASURED;

  const publishing = [
    ["256 B", "256B/100"],
    ["4 KiB, one at a time", "4KiB/1"],
    ["4 KiB, 1,000 at once", "4KiB/1000"],
    ["64 KiB, 1,000 at once", "64KiB/1000"],
  ].flatMap(([what, name]) => [
    row(`\`bus.send\` of ${what}, against amqplib`, `publish/*/${name}`, BUS, "amqplib"),
    row(`The same by \`${LABELS["ackord-publisher"]}\``, `publish/*/${name}`, "ackord-publisher", "amqplib"),
  ]);
  const consuming = "consume/*/256B/100";
  return [
    ...publishing,
    row("An endpoint, against the fastest peer", consuming, BUS, ...PEERS),
    row("The same with default options", consuming, "ackord-defaults", ...PEERS),
    row("The same by amqplib with multiple acks", consuming, "amqplib-multiple-acks", ...PEERS),
    row("An endpoint at 64 KiB, against amqplib", "consume/*/64KiB/100", BUS, "amqplib"),
    row("An endpoint at prefetch 1, against amqplib", "consume/*/256B/1", BUS, "amqplib"),
    [
      "Ordered over 1,000 keys, against unordered",
      against(results, "ordered/quorum/256B/100", "ackord-ordered", BUS),
      "",
    ],
    row("Requests, against amqplib with direct reply-to", "request/*/256B/100", BUS, "amqplib"),
    onBoth("Median latency of one request at a time, against the same", latency),
    onBoth("A burst of 100,000, against one of 10,000", (queue) =>
      speedOf(results, `burst/${queue}/256B/100000`, `burst/${queue}/256B/10000`, BUS),
    ),
    onBoth("Peak memory in a burst of 100,000, above amqplib's", burstMemory),
    ["Heap after 2,000,000 messages, against after 200,000", heap, ""],
  ];
}

function serviceBusRows(results: Results): string[][] {
  const row = (what: string, name: string, client: ClientName, rival: ClientName = SDK): string[] => [
    what,
    against(results, name, client, rival),
  ];
  const manyKeys = (variant: string): string =>
    speedOf(
      results,
      `sessions/emulator/256B/10000/${variant}`,
      `sessions/emulator/256B/10/${variant}`,
      "ackord-ordered",
    );
  return [
    row("`bus.send`, against `sendMessages`", "publish/emulator/256B/100", BUS),
    row("The same, one at a time", "publish/emulator/256B/1", BUS),
    row("An endpoint, against `subscribe()`", "consume/emulator/256B/100", BUS),
    row("The same at the default concurrency of 16", "consume/emulator/256B/16", BUS),
    row("`ReceiveOnlyPump`, against `subscribe()`", "consume/emulator/256B/100", "ackord-pump"),
    row(
      "Ordered over 1,000 keys, against the SDK's session receivers",
      "ordered/emulator/256B/16",
      "ackord-ordered",
      "service-bus-sessions",
    ),
    ["10,000 keys with one message each, against 10 keys with 1,000", manyKeys("0ms")],
    ["The same with a handler that waits 5 ms", manyKeys("5ms")],
    ["The same with no wait, and the broker 5 ms away", manyKeys("distant")],
  ];
}
