import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { program } from "commander";
import { compareWith } from "./against.js";
import { CASES } from "./cases.js";
import type { ClientName } from "./contender/protocol.js";
import type { Results } from "./report/figures.js";
import { FOLDER, profileTable } from "./report/profile.js";
import { caseTable } from "./report/tables.js";
import { writeDocs } from "./report/write-docs.js";
import { runCase } from "./run-case.js";
import { startEmulatorSite } from "./sites/emulator-site.js";
import { startRabbitMqSite } from "./sites/rabbitmq-site.js";

const SAVED = `${FOLDER}results.json`;

program
  .name("bench")
  .description("Measures Ackord beside other clients, on brokers that it starts. Run nothing else meanwhile.")
  .argument(
    "[patterns...]",
    "regular expressions for case names, such as publish/quorum/256B; by default all",
  )
  .option("--clients <names...>", "only these clients, of which the first is the baseline")
  .option("--rounds <count>", "in place of each case's own number", Number)
  .option("--profile", "sum up each client's CPU profile, and write it to .cache/bench")
  .option(
    "--against <checkout>",
    "compare Ackord with that of another, built checkout, whose bench/dist it replaces",
  )
  .option("--docs", "rewrite the figures and the chart in bench/, from this run and earlier ones")
  .parse();
const options = program.opts<{
  clients?: ClientName[];
  rounds?: number;
  profile?: true;
  docs?: true;
  against?: string;
}>();
const chosen = CASES.filter(
  ({ name }) => program.args.length === 0 || program.args.some((text) => name.match(text)),
);
if (chosen.length === 0)
  program.error(`No case matches. They are:\n${CASES.map(({ name }) => name).join("\n")}`);

const rabbitMq = await startRabbitMqSite();
const emulator = await startEmulatorSite();
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
const setting = `Node ${process.versions.node} and ${rabbitMq.description} on ${machine}`;
const earlier = existsSync(SAVED) ? (JSON.parse(readFileSync(SAVED, "utf8")) as Results) : undefined;
const results: Results = earlier?.setting === setting ? earlier : { setting, cases: {} };
const isStandard = !options.clients && !options.rounds && !options.profile;
mkdirSync(FOLDER, { recursive: true });
console.log(setting);

for (const each of chosen) {
  const trial = { ...each, clients: options.clients ?? each.clients, rounds: options.rounds ?? each.rounds };
  const site = trial.queue === "emulator" ? emulator : rabbitMq;
  if (options.against) {
    console.log(await compareWith(options.against, site, trial));
    continue;
  }
  const result = await runCase(site, trial, options.profile && FOLDER);
  console.log(`\n${trial.name}\n${caseTable(result)}`);
  for (const client of options.profile ? trial.clients : []) {
    if (typeof result[client] === "string") continue;
    console.log(`\n${client}\n${profileTable(`${FOLDER}${client}.cpuprofile`)}`);
  }
  const hasFailed = ([client, outcome]: [string, unknown]): boolean =>
    client.startsWith("ackord") && typeof outcome === "string";
  if (Object.entries(result).some(hasFailed)) process.exitCode = 1;
  if (!isStandard) continue;
  results.cases[trial.name] = result;
  writeFileSync(SAVED, JSON.stringify(results));
}
await Promise.all([rabbitMq.close(), emulator.close()]);
if (options.docs) await writeDocs(results);
