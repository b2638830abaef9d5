import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, type Store, type Transport } from "@ackord/core";
import { defineCheckout, placeOrder } from "./checkout.js";
import { stockUp, type Tx } from "./database.js";
import { defineServices } from "./services.js";

const ORDERS = [
  ["A book is paid for", "book", "good", 1],
  ["The lamp is sold out", "lamp", "good", 0],
  ["A card is declined, so the book goes back", "book", "declined", 0],
  ["The bank answers after the timeout, so the charge is refunded", "book", "slow", 2],
] as const;

/** Places four orders, and prints each step. Nothing here depends on the broker or the database. */
export async function tellStory(transport: Transport, store: Store<Tx>, db: Tx): Promise<void> {
  console.log(`\n== ${transport.name} ==`);
  await stockUp(db, "book", 1_200, 10);
  await stockUp(db, "lamp", 4_500, 0);
  const checkout = defineCheckout(store, "3s");
  const endpoints = [checkout, ...defineServices(store, "5s")];
  await using bus = await connect({ transport, endpoints, outbox: store });
  bus.on("handled", ({ endpoint, type }) => console.log(`   ${endpoint.padEnd(8)} ${type}`));

  for (const [title, sku, card, bookings] of ORDERS) {
    console.log(title);
    const orderId = randomUUID();
    await placeOrder(bus, { orderId, customer: "customer-1", sku, card });
    const ledger = "select cents from demo_shop.ledger where order_id = $1 order by line";
    for (const giveUp = AbortSignal.timeout(60_000); ; await sleep(100, undefined, { signal: giveUp })) {
      const instance = await bus.saga(checkout).get(orderId);
      const lines = (await db.query(ledger, [orderId])).rows.map(({ cents }) => cents);
      if (!instance?.completed || lines.length < bookings) continue;
      console.log(`   => ${instance.state.step}, with ${JSON.stringify(lines)} in the ledger`);
      break;
    }
  }
}
