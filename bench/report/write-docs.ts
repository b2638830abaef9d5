import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { CASES } from "../cases.js";
import { chart } from "./chart.js";
import type { Results } from "./figures.js";
import { summaryTables } from "./summary.js";
import { caseTable } from "./tables.js";

const BENCH = fileURLToPath(new URL("../", import.meta.url));
const FORMATTER = fileURLToPath(new URL("../../node_modules/.bin/oxfmt", import.meta.url));

const RESULTS = fileURLToPath(new URL("../results.md", import.meta.url));
const SUMMARY = /(?<=<!-- summary -->).*(?=<!-- end of summary -->)/s;

/** Rewrites the chart, the page of results, and the marked part of bench/README.md. They name what has not run. */
export async function writeDocs(results: Results): Promise<void> {
  const page = await readFile(`${BENCH}README.md`, "utf8");
  const summary = `\n\nMeasured with ${results.setting}.\n\n${summaryTables(results)}\n\n`;
  const sections = CASES.flatMap(({ name }) => {
    const result = results.cases[name];
    return result ? [`## ${name}\n\n${caseTable(result)}\n`] : [];
  });
  const missing = CASES.filter(({ name }) => !results.cases[name]).map(({ name }) => `- ${name}\n`);
  if (missing.length > 0) sections.push(`## Not measured\n\n${missing.join("")}`);
  const introduction =
    "Written by `bench --docs`. The µs are CPU time for each message. [Performance](README.md) has the machine, the method and what each case means.";
  await writeFile(`${BENCH}README.md`, page.replace(SUMMARY, summary));
  await writeFile(RESULTS, ["# Benchmark results\n", `${introduction}\n`, ...sections].join("\n"));
  await writeFile(`${BENCH}benchmark.svg`, chart(results));
  await promisify(execFile)(FORMATTER, ["README.md", RESULTS], { cwd: BENCH });
}
