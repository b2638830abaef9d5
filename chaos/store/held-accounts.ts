import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { letQueuesAge } from "../scenarios/let-queues-age.js";
import type { Scenario } from "../trial.js";
import type { StartBroker } from "./brokers.js";
import { Fleet } from "./fleet.js";

const ACCOUNTS = 40;
const STEPS = 1_000;

const OUT_OF_ORDER = `
  (select step, lag(step, 1, -1) over (partition by account order by entry) as before from entries) as pairs
  where step <> before + 1`;

/**
 * An ordered ledger in which some entries fail until they are parked. An operator replays them while their accounts
 * stay busy, and meanwhile consumers are restarted and killed, and the broker is cut.
 */
export function heldLedger(startBroker: StartBroker): Scenario {
  return async (trial) => {
    const steps = Math.ceil(STEPS * trial.scale);
    const fleet = await Fleet.start(trial, startBroker, new URL("held-accounts-main.ts", import.meta.url));
    await fleet.query(
      "create table entries (entry bigserial, account integer, step integer)",
      "create table mended (account integer, step integer)",
      `create table size as select ${ACCOUNTS} as accounts, ${steps} as steps`,
    );
    await Promise.all([1, 2].map(() => fleet.spawn("consumer")));
    trial.progress = async () =>
      `${await fleet.count("entries")} entries, ${await fleet.count("ackord.held_messages")} waiting in the store`;
    await letQueuesAge();
    await Promise.all(["publisher", "operator"].map((role) => fleet.spawn(role)));

    const faults = [
      () => fleet.replace("consumer"),
      async () => fleet.broker.cut(),
      async () => {
        await fleet.workers("consumer")[0]?.stop();
        await fleet.spawn("consumer");
      },
    ];
    const missing = async (): Promise<number> =>
      Math.max(0, ACCOUNTS * steps - (await fleet.count("entries")));
    let [rounds, mostWaiting] = [0, 0];
    for (
      let before = Infinity, left;
      (left = await missing()) > 0 && left < before;
      before = left, rounds++
    ) {
      for (const fault of faults) {
        await sleep(randomInt(3_000, 6_000));
        mostWaiting = Math.max(mostWaiting, await fleet.count("ackord.held_messages"));
        await fault();
      }
    }
    await fleet.settle(async () => (await missing()) + (await fleet.count("ackord.holds")));

    await fleet.audit(`
      select true as committed, count(entry) as effects
      from generate_series(0, ${ACCOUNTS - 1}) as account cross join generate_series(0, ${steps - 1}) as step
        left join entries using (account, step)
      group by account, step`);
    const disorder = await fleet.count(OUT_OF_ORDER);
    trial.evidence.push(`entries out of order: ${disorder}`);
    if (disorder > 0) trial.ledger.complain("an entry did not follow the one before it");
    trial.witness("rounds of faults", rounds);
    trial.witness("keys held by a parked entry", fleet.marks("held"));
    trial.witness("most entries seen waiting in the store", mostWaiting);
    trial.witness("links to the broker lost", fleet.marks("down"));
  };
}
