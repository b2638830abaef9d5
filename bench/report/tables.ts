import type { ClientName } from "../contender/protocol.js";
import type { CaseResult } from "../run-case.js";
import { LABELS, medianOf, peakMiB, ratio, rounded, times } from "./figures.js";

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Everything that was measured in one case. The first client is the baseline. */
export function caseTable(result: CaseResult): string {
  const clients = Object.keys(result) as ClientName[];
  const rows = clients.map((client) => {
    const outcome = result[client];
    if (typeof outcome === "string") return [LABELS[client], outcome, "", "", "", "", "", ""];
    return [
      LABELS[client],
      rounded(medianOf(result, client, "perSecond")),
      typeof result[clients[0]!] === "string" ? "" : times(ratio(result, client, clients[0]!)),
      rounded(medianOf(result, client, "cpu")),
      rounded(medianOf(result, client, "brokerCpu")),
      rounded(medianOf(result, client, "p50")),
      rounded(medianOf(result, client, "p99")),
      rounded(peakMiB(result, client)),
    ];
  });
  return table(
    ["Client", "Messages/s", "Ratio", "Client µs", "Broker µs", "p50 ms", "p99 ms", "Peak MiB"],
    rows,
  );
}
