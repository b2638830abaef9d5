import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createTables } from "../../examples/checkout/database.js";
import type { Scenario } from "../trial.js";
import type { StartBroker } from "./brokers.js";
import { Fleet } from "./fleet.js";

export const CHECKOUTS = 20_000;
const PROCESSES = 3;

/** Of a hundred products, the first few sell out. */
const STOCK_UP = `
  insert into demo_shop.products select n, 100 + n, n * 30 from generate_series(1, 100) as n;
  create table first_stock as table demo_shop.products;
  create table on_sale as select sku from demo_shop.products`;

const AUDIT = `
  select orders.order_id is not null as committed, count(outcome) as effects
  from demo_shop.orders full join demo_shop.outcomes using (order_id) group by order_id, orders.order_id`;

const SHIPPED = "demo_shop.orders join demo_shop.outcomes using (order_id) where outcome = 'shipped'";
const UNFINISHED = `(
  select order_id from demo_shop.orders except select key from ackord.sagas where expires_at is not null
) as unfinished`;

/** Each gives the rows that break a rule. */
const RULES = {
  "a shipped order was not paid once, or another was not paid back": `
    select order_id from (
      select order_id, cents from demo_shop.payments union all select order_id, -cents from ${SHIPPED}
    ) as money group by order_id having sum(cents) <> 0`,
  "an order was charged or refunded twice":
    "select from demo_shop.payments group by order_id, cents having count(*) > 1",
  "the ledger differs from the payments": `
    (select order_id, cents from demo_shop.ledger except all table demo_shop.payments)
    union all (table demo_shop.payments except all select order_id, cents from demo_shop.ledger)`,
  "the ledger has a refund before its charge": `
    select from demo_shop.ledger group by order_id
    having min(line) filter (where cents < 0) < min(line) filter (where cents > 0)`,
  "the stock does not add up": `
    select from first_stock join demo_shop.products using (sku, cents)
    left join (select cents, count(*) as sold from ${SHIPPED} group by cents) as sales using (cents)
    where first_stock.units - products.units <> coalesce(sold, 0)`,
};

/** The demo's checkout on three processes, which are killed in turn. */
export function checkouts(startBroker: StartBroker): Scenario {
  return async (trial) => {
    const fleet = await Fleet.start(trial, startBroker, new URL("checkout-main.ts", import.meta.url));
    await openShop(fleet);
    await Promise.all(Array.from({ length: PROCESSES }, () => fleet.spawn("shop")));
    trial.progress = async () =>
      `${await fleet.count("demo_shop.orders")} orders, ${await fleet.count("demo_shop.outcomes")} ended`;

    const wanted = CHECKOUTS * trial.scale;
    let kills = 0;
    for (; (await fleet.count("demo_shop.outcomes")) < wanted; kills++) {
      await sleep(randomInt(5_000, 20_000));
      await fleet.replace("shop");
      if ((await fleet.count("demo_shop.orders")) >= wanted) await fleet.query("delete from on_sale");
    }
    await fleet.query("delete from on_sale");
    await auditCheckouts(fleet);
    trial.witness("processes killed", kills);
  };
}

export async function openShop(fleet: Fleet): Promise<void> {
  await createTables({ query: async (text) => ({ rows: await fleet.query(text) }) });
  await fleet.query(STOCK_UP);
}

/** Waits for every checkout to end, and holds the shop's tables to the rules. */
export async function auditCheckouts(fleet: Fleet, backlog?: () => Promise<number>): Promise<void> {
  const { trial } = fleet;
  await fleet.settle(() => fleet.count(UNFINISHED), backlog);
  await fleet.audit(AUDIT);
  for (const [rule, breaches] of Object.entries(RULES)) {
    if ((await fleet.count(`(${breaches}) as breaches`)) > 0) trial.ledger.complain(rule);
  }
  trial.witness("orders shipped", await fleet.count(SHIPPED));
  trial.witness("orders cancelled", await fleet.count("demo_shop.outcomes where outcome = 'cancelled'"));
  trial.witness("late payments refunded", await fleet.count("demo_shop.payments where cents < 0"));
}
