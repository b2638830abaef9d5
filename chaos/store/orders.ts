import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { letQueuesAge } from "../scenarios/let-queues-age.js";
import type { Scenario } from "../trial.js";
import { onTheStore, type StartBroker } from "./brokers.js";
import { Fleet } from "./fleet.js";

const ORDERS = 50_000;
/** Longer than a relay's lease. */
const FREEZE = 4_000;

/** An order has taken effect if it has both a charge and a shipment, and more than once if it has two of either. */
const AUDIT = `
  select sum(ordered) > 0 as committed,
    case when sum(ordered) > 0 and least(sum(charged), sum(shipped)) = 0 then 0
      else greatest(sum(charged), sum(shipped)) end as effects
  from (
    select id, 1 as ordered, 0 as charged, 0 as shipped from orders
    union all select id, 0, 1, 0 from charges
    union all select id, 0, 0, 1 from shipments
  ) as rows group by id`;

/** Takes orders through the outbox and two transactional endpoints, and repeats `round` until there are enough. */
function orders(
  startBroker: StartBroker,
  round: (fleet: Fleet) => Promise<void>,
  evidence: Record<string, string>,
): Scenario {
  return async (trial) => {
    const fleet = await Fleet.start(trial, startBroker, new URL("orders-main.ts", import.meta.url));
    await fleet.query(
      ...["orders", "charges", "shipments"].map((table) => `create table ${table} (id uuid)`),
    );
    await Promise.all(["consumer", "consumer", "relay"].map((role) => fleet.spawn(role)));
    trial.progress = async () =>
      `${await fleet.count("orders")} orders, ${await fleet.count("shipments")} shipped`;
    await letQueuesAge();
    await fleet.spawn("web");

    let rounds = 0;
    for (; (await fleet.count("orders")) < ORDERS * trial.scale; rounds++) await round(fleet);
    await Promise.all(fleet.workers("web").map((worker) => worker.stop()));
    await fleet.settle(() => fleet.count("(table orders except table shipments) as unshipped"));
    await fleet.audit(AUDIT);
    trial.witness("rounds of faults", rounds);
    trial.witness("orders rolled back", fleet.marks("rolledBack"));
    // On the store, a message leaves its queue with its handler's commit, so a kill leaves no copy.
    if (startBroker !== onTheStore) trial.witness("copies settled without a run", fleet.marks("suppressed"));
    for (const [what, mark] of Object.entries(evidence)) trial.witness(what, fleet.marks(mark));
  };
}

/** Each round kills a web server, a consumer and a relay, and freezes another relay. */
export function processesKilled(startBroker: StartBroker): Scenario {
  const round = async (fleet: Fleet): Promise<void> => {
    for (const role of ["web", "consumer", "relay"]) {
      await sleep(randomInt(2_000));
      await fleet.replace(role);
    }
    await fleet.workers("relay")[0]?.freeze(() => sleep(FREEZE));
  };
  return orders(startBroker, round, { "processes started": "ready" });
}

/** Each round cuts the database's connections while answers are being lost, and kills the database and the broker. */
export function serversKilled(startBroker: StartBroker): Scenario {
  const round = async (fleet: Fleet): Promise<void> => {
    const { trial, proxy, database, broker } = fleet;
    const untilReported = (mark: string, before = fleet.marks(mark)): Promise<void> =>
      trial.until(`"${mark}" was reported`, () => fleet.marks(mark) > before);
    for (let cut = 0; cut < 10; cut++) {
      await sleep(randomInt(3_000));
      proxy.swallow(cut % 2 === 0 ? "to-client" : "to-broker");
      await sleep(50);
      proxy.cut();
      proxy.restore();
    }
    await Promise.all([untilReported("storeDown"), database.kill()]);
    await database.start();
    await sleep(randomInt(3_000, 6_000));
    const lost = fleet.marks("down");
    await broker.stop(() => untilReported("down", lost));
  };
  return orders(startBroker, round, {
    "commits of a web server with no answer": "unknown",
    "database outages reported": "storeDown",
    "links to the broker lost": "down",
  });
}
