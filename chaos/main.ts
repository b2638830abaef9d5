import { availableParallelism, cpus, totalmem } from "node:os";
import { systemClock } from "@ackord/core/adapter";
import { GAVE_UP, toError, within } from "@ackord/core/internal";
import { Argument, program } from "commander";
import type { Totals } from "./ledger.js";
import { brokerRestart } from "./scenarios/broker-restart.js";
import { competingConsumers } from "./scenarios/competing-consumers.js";
import { consumersKilled } from "./scenarios/consumers-killed.js";
import { leaderKilled } from "./scenarios/leader-killed.js";
import { memoryAlarm } from "./scenarios/memory-alarm.js";
import { networkPartition } from "./scenarios/network-partition.js";
import { postgresFaults, postgresFrozen } from "./scenarios/postgres-faults.js";
import { serviceBusFaults } from "./scenarios/service-bus-faults.js";
import { frozenLedger, orderedLedger } from "./store/accounts.js";
import { onRabbitMq, onServiceBus, onTheStore } from "./store/brokers.js";
import { checkouts } from "./store/checkouts.js";
import { movedCheckouts } from "./store/moved-checkouts.js";
import { heldLedger } from "./store/held-accounts.js";
import { processesKilled, serversKilled } from "./store/orders.js";
import { timersAndSchedule } from "./store/timers.js";
import { type Scenario, Trial } from "./trial.js";

const SCENARIO_LIMIT = 1_800_000;
const PROGRESS_INTERVAL = 15_000;

const SCENARIOS: Readonly<Record<string, Scenario>> = {
  "leader-killed": leaderKilled,
  "network-partition": networkPartition,
  "broker-restart": brokerRestart,
  "classic-restart": (trial) => brokerRestart(trial, "classic"),
  "memory-alarm": memoryAlarm,
  "consumers-killed": consumersKilled,
  "classic-consumers-killed": (trial) => consumersKilled(trial, "classic"),
  "competing-consumers": competingConsumers({ sharesStore: false }),
  "shared-store": competingConsumers({ sharesStore: true }),
  "service-bus-faults": serviceBusFaults,
  "postgres-faults": postgresFaults,
  "postgres-frozen": postgresFrozen,
  "store-processes-rabbitmq": processesKilled(onRabbitMq),
  "store-processes-service-bus": processesKilled(onServiceBus),
  "store-processes-postgres": processesKilled(onTheStore),
  "store-servers-rabbitmq": serversKilled(onRabbitMq),
  "store-servers-service-bus": serversKilled(onServiceBus),
  "store-servers-postgres": serversKilled(onTheStore),
  "ordered-rabbitmq": orderedLedger(onRabbitMq),
  "ordered-partitions": orderedLedger(onRabbitMq, 12),
  "ordered-service-bus": orderedLedger(onServiceBus),
  "ordered-postgres": orderedLedger(onTheStore),
  "ordered-postgres-frozen": frozenLedger(),
  "held-rabbitmq": heldLedger(onRabbitMq),
  "held-service-bus": heldLedger(onServiceBus),
  "checkout-rabbitmq": checkouts(onRabbitMq),
  "checkout-service-bus": checkouts(onServiceBus),
  "checkout-postgres": checkouts(onTheStore),
  "checkout-moved": movedCheckouts,
  "timers-rabbitmq": timersAndSchedule(onRabbitMq),
  "timers-service-bus": timersAndSchedule(onServiceBus),
};

interface Result extends Totals {
  readonly seconds: number;
  readonly passed: boolean;
}

async function run(scenario: Scenario, scale: number): Promise<Result> {
  const trial = new Trial(scale);
  const start = performance.now();
  const report = async (): Promise<void> =>
    console.error(`  so far: ${await trial.progress().catch(String)}`);
  const progress = setInterval(() => void report(), PROGRESS_INTERVAL);
  try {
    if ((await within(systemClock, SCENARIO_LIMIT, scenario(trial))) === GAVE_UP) trial.ledger.hang(1);
  } catch (error) {
    trial.ledger.complain(`it could not finish: ${toError(error).message}`);
  }
  clearInterval(progress);
  // Closing answers the publishes that hung, so the ledger is read first.
  const totals = trial.ledger.totals();
  const problems = trial.ledger.problems();
  await trial.close();
  for (const line of trial.evidence) console.log(`  ${line}`);
  for (const problem of problems) console.log(`  FAILED: ${problem}`);
  return {
    ...totals,
    seconds: Math.round((performance.now() - start) / 1000),
    passed: problems.length === 0,
  };
}

program
  .name("chaos")
  .description(
    "Strikes brokers and consumers with faults under traffic, and checks every message in a ledger.",
  )
  .addArgument(new Argument("[scenarios...]", "those to run, or else all").choices(Object.keys(SCENARIOS)))
  .option(
    "--scale <factor>",
    "multiplies the work of the store-*, ordered-*, checkout-* and timers-* scenarios, as in 0.1",
    Number,
    1,
  )
  .parse();

const memory = Math.round(totalmem() / 2 ** 30);
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory} GiB`);
const results: Record<string, Result> = {};
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  console.log(name);
  results[name] = await run(scenario, program.opts<{ scale: number }>().scale);
}
console.table(results);
// A scenario that hung may have left anything running.
process.exit(Object.values(results).every(({ passed }) => passed) ? 0 : 1);
