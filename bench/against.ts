import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Case } from "./cases.js";
import { ContenderProcess } from "./contender-process.js";
import { median, rounded, times } from "./report/figures.js";
import { type Round, runRound } from "./run-case.js";
import type { Site } from "./sites/site.js";

/** Runs a case's last Ackord client from this checkout and from another, in turns, and gives a line that compares them. */
export async function compareWith(checkout: string, site: Site, trial: Case): Promise<string> {
  const name = trial.clients.findLast((client) => client.startsWith("ackord"));
  if (!name) return `${trial.name}: no Ackord client`;
  // Both sides run this checkout's clients, which find Ackord from where they lie.
  cpSync(new URL("dist", import.meta.url), resolve(checkout, "bench/dist"), { recursive: true });
  const sides = [import.meta.url, pathToFileURL(resolve(checkout, "bench/main.ts"))].map((bench) => ({
    contender: new ContenderProcess(name, undefined, bench),
    rounds: [] as Round[],
  }));
  for (let round = -1; round < trial.rounds; round++) {
    for (const { contender, rounds } of round % 2 === 0 ? sides : sides.toReversed()) {
      const taken = await runRound(site, trial, name, contender);
      if (round >= 0) rounds.push(taken);
    }
  }
  await Promise.all(sides.map(({ contender }) => contender.close()));
  const [ours = [], theirs = []] = sides.map(({ rounds }) => rounds.map(({ perSecond }) => perSecond));
  const ratios = ours.map((rate, round) => rate / theirs[round]!);
  const range = `${times(Math.min(...ratios))} to ${times(Math.max(...ratios))}`;
  const cpu = (whose: "cpu" | "brokerCpu"): string =>
    sides.map(({ rounds }) => rounded(median(rounds.map((round) => round[whose])))).join(" against ");
  const cost = `client ${cpu("cpu")} µs, broker ${cpu("brokerCpu")} µs`;
  return `${trial.name}, ${name}: ${times(median(ratios))} (${range}), ${rounded(median(ours))} a second, ${cost}`;
}
