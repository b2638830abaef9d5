import { defineEndpoint } from "@ackord/core";
import { Charged, OrderPlaced } from "./messages.js";
import { PaymentProvider } from "./payment-provider.js";

const payments = new PaymentProvider();

export const billing = defineEndpoint("billing", { concurrency: 4, retry: { delayed: ["500ms", "10s"] } }).on(
  OrderPlaced,
  async (order, ctx) => {
    await payments.charge(order.orderId, order.card, ctx.signal);
    // Held until the handler returns, and confirmed before the order is acknowledged.
    ctx.publish(Charged, { orderId: order.orderId });
  },
);

export const shipping = defineEndpoint("shipping")
  .on(OrderPlaced, () => {
    // Reserve the stock.
  })
  .on(Charged, () => {
    // Send the parcel.
  });
