import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Case } from "./cases.js";
import { ContenderProcess } from "./contender-process.js";
import { median, rounded, times } from "./report/figures.js";
import { runRound } from "./run-case.js";
import type { Site } from "./sites/site.js";

/** Runs a case's last Ackord client from this checkout and from another, in turns, and gives a line that compares them. */
export async function compareWith(checkout: string, site: Site, trial: Case): Promise<string> {
  const name = trial.clients.findLast((client) => client.startsWith("ackord"));
  if (!name) return `${trial.name}: no Ackord client`;
  const sides = [import.meta.url, pathToFileURL(resolve(checkout, "bench/main.ts"))].map((bench) => ({
    contender: new ContenderProcess(name, undefined, bench),
    rates: [] as number[],
  }));
  for (let round = -1; round < trial.rounds; round++) {
    for (const { contender, rates } of round % 2 === 0 ? sides : sides.toReversed()) {
      const { perSecond } = await runRound(site, trial, name, contender);
      if (round >= 0) rates.push(perSecond);
    }
  }
  await Promise.all(sides.map(({ contender }) => contender.close()));
  const [ours = [], theirs = []] = sides.map(({ rates }) => rates);
  const ratios = ours.map((rate, round) => rate / theirs[round]!);
  const range = `${times(Math.min(...ratios))} to ${times(Math.max(...ratios))}`;
  return `${trial.name}, ${name}: ${times(median(ratios))} (${range}), ${rounded(median(ours))} a second`;
}
