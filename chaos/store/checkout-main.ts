/** One process of the demo's checkout, with all of its services. It also takes orders. */

import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "@ackord/core";
import { defineCheckout, placeOrder } from "../../examples/checkout/checkout.js";
import { defineServices } from "../../examples/checkout/services.js";
import { transportFor } from "../protocol.js";
import { listeners, pool, serve, settings, store } from "./worker-process.js";

const CARDS = ["declined", "slow", ...Array.from({ length: 8 }, () => "good" as const)] as const;

// A slow bank's answer is due just after the timeout, so either may come first.
const endpoints = [defineCheckout(store, "10s"), ...defineServices(store, "10.2s")];
const bus = await connect({
  transport: transportFor(settings.broker, store),
  endpoints,
  outbox: store,
  on: listeners,
});

async function takeOrder(): Promise<void> {
  const { rows } = await pool.query<{ sku: string }>("select sku from on_sale order by random() limit 1");
  if (!rows[0]) return sleep(1_000);
  const card = CARDS[randomInt(CARDS.length)] ?? "good";
  await placeOrder(bus, {
    orderId: randomUUID(),
    customer: `customer-${randomInt(200)}`,
    sku: rows[0].sku,
    card,
  });
}

await serve(bus, takeOrder);
