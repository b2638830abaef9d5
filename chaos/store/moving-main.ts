/** One service of the demo's checkout, by its role, or a bridge between two brokers. The saga's process takes orders. */

import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { startBridge } from "@ackord/bridge";
import { connect } from "@ackord/core";
import { defineCheckout, placeOrder } from "../../examples/checkout/checkout.js";
import { defineServices } from "../../examples/checkout/services.js";
import { transportFor } from "../protocol.js";
import { listeners, mark, pool, serve, settings, store } from "./worker-process.js";

const CARDS = ["declined", "slow", ...Array.from({ length: 8 }, () => "good" as const)] as const;
const ORDERS_AT_ONCE = 16;

const { role, broker, move } = settings;
// A slow bank's answer is due just after the timeout, so either may come first.
const endpoints = [defineCheckout(store, "5s"), ...defineServices(store, "5.2s")];

/** The parent sets how many orders there may be so far, which keeps up the load through every move. */
async function takeOrders(bus: Parameters<typeof placeOrder>[0]): Promise<void> {
  const take = `update allowance set orders = orders - ${ORDERS_AT_ONCE} where orders > 0`;
  if (!(await pool.query(take)).rowCount) return sleep(100);
  const place = (): Promise<void> =>
    placeOrder(bus, {
      orderId: randomUUID(),
      customer: `customer-${randomInt(200)}`,
      sku: String(randomInt(1, 101)),
      card: CARDS[randomInt(CARDS.length)] ?? "good",
    });
  await Promise.all(Array.from({ length: ORDERS_AT_ONCE }, place));
}

if (role === "bridge" && move) {
  const bridge = await startBridge({
    from: transportFor(move.from, store),
    to: transportFor(move.to, store),
    moved: endpoints.filter(({ name }) => move.moved.includes(name)),
    staying: endpoints.filter(({ name }) => !move.moved.includes(name)),
    on: {
      ...listeners,
      // A killed service still counts as a consumer until its lease ends.
      critical: (event) => (event.kind === "both-brokers" ? mark(event.kind) : listeners.critical?.(event)),
    },
  });
  const report = setInterval(() => {
    if (Object.values(bridge.health().routes).some(({ forwarded }) => forwarded > 0)) mark("forwarding");
  }, 250);
  await serve(bridge);
  clearInterval(report);
} else {
  const bus = await connect({
    transport: transportFor(broker, store),
    endpoints: endpoints.filter(({ name }) => name === role),
    outbox: store,
    // Rows wait for the old broker from when its last service has left until they are adopted.
    on: {
      ...listeners,
      critical: (event) => (event.kind === "stranded" ? undefined : listeners.critical?.(event)),
    },
  });
  await serve(bus, role === "checkout" ? () => takeOrders(bus) : undefined);
}
