import { PEERS } from "../cases.js";
import type { ClientName } from "../contender/protocol.js";
import { LABELS, medianOf, peakMiB, ratio, type Results, rounded, roundsOf, times } from "./figures.js";
import { table } from "./tables.js";

const NOT_MEASURED = "not measured";
const BUS = "ackord-bus";
const AMQPLIB: readonly ClientName[] = ["amqplib"];
const SDK = "service-bus-sdk";

/** The tables at the top of bench/README.md. */
export function summaryTables(results: Results): string {
  return [
    table(
      ["RabbitMQ, against amqplib on a quorum queue unless a row says otherwise", "Measured"],
      rabbitMqRows(results),
    ),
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
  const row = (what: string, name: string, client: ClientName = BUS, rivals = AMQPLIB): string[] => [
    what,
    against(results, name, client, ...rivals),
  ];
  const alone = cases["request/quorum/256B/1"];
  const burst = cases["burst/quorum/256B/100000"];
  const [early, late] = roundsOf(cases["soak/quorum/256B/100"] ?? {}, BUS)[0]?.heap ?? [];
  const sends = (queue: string, window: number): string[][] => [
    row(`\`bus.send\` to a ${queue} queue, ${window} at once`, `publish/${queue}/256B/${window}`),
    row("The same under a tracer", `publish/${queue}/256B/${window}`, "ackord-traced"),
  ];
  const consuming = "consume/quorum/256B/100";
  return [
    ...["quorum", "classic"].flatMap((queue) => [100, 500].flatMap((window) => sends(queue, window))),
    row("`bus.send`, one at a time", "publish/quorum/256B/1"),
    row("`bus.send` of 4 KiB, 500 at once", "publish/quorum/4KiB/500"),
    row("`bus.send` of 64 KiB, 500 at once", "publish/quorum/64KiB/500"),
    row(`\`${LABELS["ackord-publisher"]}\``, "publish/quorum/256B/100", "ackord-publisher"),
    row("An endpoint at prefetch 100, against the fastest of five clients", consuming, BUS, PEERS),
    row("The same with default options", consuming, "ackord-defaults", PEERS),
    row("The same by amqplib with multiple acks", consuming, "amqplib-multiple-acks", PEERS),
    row("An endpoint with default options on a classic queue", "consume/classic/256B/100", "ackord-defaults"),
    row("An endpoint at 64 KiB", "consume/quorum/64KiB/100"),
    row("An endpoint at prefetch 1", "consume/quorum/256B/1"),
    row("Ordered over 1,000 keys, against unordered", "ordered/quorum/256B/100", "ackord-ordered", [BUS]),
    row("Requests, against direct reply-to", "request/quorum/256B/100"),
    [
      "The median latency of one request at a time, against the same",
      alone ? times(medianOf(alone, BUS, "p50") / medianOf(alone, "amqplib", "p50")) : NOT_MEASURED,
    ],
    row("A burst of 100,000", "burst/quorum/256B/100000"),
    [
      "Its peak memory, above amqplib's",
      burst ? `${rounded(peakMiB(burst, BUS) - peakMiB(burst, "amqplib"))} MiB` : NOT_MEASURED,
    ],
    [
      "The heap after 1,000,000 messages, against after 100,000",
      early && late ? `${times(late / early)} (${rounded(late / 2 ** 20)} MiB)` : NOT_MEASURED,
    ],
  ];
}

function serviceBusRows(results: Results): string[][] {
  const row = (what: string, name: string, client: ClientName, rival: ClientName = SDK): string[] => [
    what,
    against(results, name, client, rival),
  ];
  return [
    row("`bus.send`, against `sendMessages`", "publish/emulator/256B/100", BUS),
    row("The same, one at a time", "publish/emulator/256B/1", BUS),
    row("An endpoint at a concurrency of 16, against `subscribe()`", "consume/emulator/256B/16", BUS),
    row("`ReceiveOnlyPump`, against the same", "consume/emulator/256B/16", "ackord-pump"),
    row(
      "Ordered over 1,000 keys, against the SDK's session receivers",
      "ordered/emulator/256B/16",
      "ackord-ordered",
      "service-bus-sessions",
    ),
    [
      "10,000 keys with one message each, against 10 keys with 1,000",
      speedOf(results, "sessions/emulator/256B/10000", "sessions/emulator/256B/10", "ackord-ordered"),
    ],
  ];
}
