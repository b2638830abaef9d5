import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { letQueuesAge } from "../scenarios/let-queues-age.js";
import type { Scenario } from "../trial.js";
import type { StartBroker } from "./brokers.js";
import { Fleet } from "./fleet.js";

const TIMERS = 50_000;
const PROCESSES = 3;

/** `cancelled` is what the call to cancel said, if there was one. */
const TABLES = `
  create table reminders (id integer primary key, due timestamptz, cancel_at timestamptz, cancelled boolean);
  create index on reminders (id) where due is null;
  create index on reminders (cancel_at) where cancel_at is not null;
  create table reminded (id integer, at timestamptz);
  create table ticks (due timestamptz, at timestamptz)`;

const UNFINISHED = `(
  select id from reminders where cancelled is not true except select id from reminded
  union all select null from (table due_times except select due from ticks) as missing
) as unfinished`;

const AUDIT = `
  select cancelled is not true as committed, count(at) as effects
  from reminders left join reminded using (id) group by id
  union all select true, count(at) from due_times left join ticks using (due) group by due`;

const EARLY = `(
  select from reminders join reminded using (id) where at < due union all select from ticks where at < due
) as early`;

/** Timers and a schedule on three processes, which are killed in turn. Every other round kills the database too. */
export function timersAndSchedule(startBroker: StartBroker): Scenario {
  return async (trial) => {
    const fleet = await Fleet.start(trial, startBroker, new URL("timers-main.ts", import.meta.url));
    await fleet.query(TABLES);
    await Promise.all(Array.from({ length: PROCESSES }, () => fleet.spawn("clockwork")));
    trial.progress = async () =>
      `${await fleet.count("reminders where due is not null")} timers set, ${await fleet.count("reminded")} handled`;
    await fleet.query(
      "create table started as select date_trunc('second', now()) + '1s' as at",
      `insert into reminders select generate_series(1, ${Math.ceil(TIMERS * trial.scale)})`,
    );
    await letQueuesAge();

    let rounds = 0;
    for (; (await fleet.count("reminders where due is null or due > now()")) > 0; rounds++) {
      await sleep(randomInt(2_000, 8_000));
      await fleet.replace("clockwork");
      if (rounds % 2 === 1) continue;
      await fleet.database.kill();
      await sleep(randomInt(3_000));
      await fleet.database.start();
    }
    await fleet.query(
      "create table due_times as select generate_series(at, now(), '1s') as due from started",
    );
    await fleet.settle(() => fleet.count(UNFINISHED));
    await fleet.audit(AUDIT);
    if ((await fleet.count(EARLY)) > 0) trial.ledger.complain("a timer or a due time came early");
    trial.witness("processes killed", rounds);
    trial.witness("database restarts", Math.ceil(rounds / 2));
    trial.witness("due times of the schedule", await fleet.count("due_times"));
    trial.witness("timers cancelled", await fleet.count("reminders where cancelled"));
    trial.witness("cancellations that were too late", await fleet.count("reminders where not cancelled"));
  };
}
