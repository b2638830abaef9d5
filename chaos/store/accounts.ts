import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { systemClock } from "@ackord/core/adapter";
import { GAVE_UP, within } from "@ackord/core/internal";
import { letQueuesAge } from "../scenarios/let-queues-age.js";
import type { Scenario } from "../trial.js";
import { onTheStore, type StartBroker } from "./brokers.js";
import { Fleet } from "./fleet.js";

export const ACCOUNTS = 200;
/** With no retry for this long, the changes have all been entered. */
const RETRY_LIMIT = 10_000;

/** How many changes each account gets. They are published in fives. */
export const stepsAt = (scale: number): number => 5 * Math.ceil(100 * scale);

const auditOf = (steps: number): string => `
  select true as committed, count(entry) as effects
  from generate_series(0, ${ACCOUNTS - 1}) as account cross join generate_series(0, ${steps - 1}) as step
    left join entries using (account, step)
  group by account, step`;

const OUT_OF_ORDER = `
  (select step, lag(step, 1, -1) over (partition by account order by entry) as before from entries) as pairs
  where step <> before + 1`;

/** Three processes keep an ordered ledger. Each round restarts all of them in turn, kills one, and cuts the broker. */
export function orderedLedger(startBroker: StartBroker, partitions?: number): Scenario {
  const restart = async (fleet: Fleet): Promise<void> => {
    for (const worker of fleet.workers("consumer")) {
      await worker.stop();
      await fleet.spawn("consumer");
    }
  };
  const faults: Fault[] = [restart, (fleet) => fleet.replace("consumer"), (fleet) => fleet.broker.cut()];
  return ledgerUnder(faults, startBroker, partitions);
}

/** On the PostgreSQL transport, each round freezes a process as it begins a retry, until its keys have been taken. */
export function frozenLedger(): Scenario {
  const freeze = async (fleet: Fleet): Promise<void> => {
    const { trial } = fleet;
    const workers = fleet.workers("consumer");
    const leases = (): Promise<number> => fleet.count("ackord.queue_leases where expires_at > '-infinity'");
    await trial.until("each consumer had a lease", async () => (await leases()) === workers.length);
    const retrying = Promise.any(workers.map((worker) => worker.next("retried").then(() => worker)));
    const worker = await within(systemClock, RETRY_LIMIT, retrying);
    if (worker === GAVE_UP) return;
    await worker.freeze(async () => {
      await trial.until("its lease had ended", async () => (await leases()) < workers.length);
      await sleep(randomInt(2_000));
    });
  };
  return ledgerUnder([freeze], onTheStore);
}

type Fault = (fleet: Fleet) => void | Promise<void>;

function ledgerUnder(faults: readonly Fault[], startBroker: StartBroker, partitions?: number): Scenario {
  return async (trial) => {
    const fleet = await Fleet.start(trial, startBroker, new URL("accounts-main.ts", import.meta.url));
    fleet.variant = { scale: trial.scale, partitions };
    const steps = stepsAt(trial.scale);
    await fleet.query("create table entries (entry bigserial, account integer, step integer)");
    await Promise.all([1, 2, 3].map(() => fleet.spawn("consumer")));
    trial.progress = async () => `${await fleet.count("entries")} entries`;
    await letQueuesAge();
    await fleet.spawn("publisher");

    const missing = async (): Promise<number> =>
      Math.max(0, ACCOUNTS * steps - (await fleet.count("entries")));
    let rounds = 0;
    for (
      let before = Infinity, left;
      (left = await missing()) > 0 && left < before;
      before = left, rounds++
    ) {
      for (const fault of faults) await sleep(randomInt(4_000, 8_000)).then(() => fault(fleet));
    }
    await fleet.settle(missing);

    await fleet.audit(auditOf(steps));
    const disorder = await fleet.count(OUT_OF_ORDER);
    trial.evidence.push(`entries out of order: ${disorder}`);
    if (disorder > 0) trial.ledger.complain("an entry did not follow the one before it");
    trial.witness("rounds of faults", rounds);
    trial.witness("retries in place", fleet.marks("retried"));
    trial.witness("links to the broker lost", fleet.marks("down"));
  };
}
