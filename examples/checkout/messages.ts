import { defineMessage, defineRequest } from "@ackord/core";
import { z } from "zod";

const order = z.object({
  orderId: z.string(),
  customer: z.string(),
  sku: z.string(),
  cents: z.int(),
  /** How the make-believe bank treats this order. */
  card: z.enum(["good", "declined", "slow"]),
});
export type Order = z.infer<typeof order>;

export const Quote = defineRequest("pricing.quote", order.pick({ sku: true }), order.pick({ cents: true }));

export const OrderPlaced = defineMessage("checkout.placed", order);
export const PaymentLate = defineMessage("checkout.payment-late", order);

export const Reserve = defineMessage("stock.reserve", order);
export const Release = defineMessage("stock.release", order);
export const Reserved = defineMessage("stock.reserved", order);
export const SoldOut = defineMessage("stock.sold-out", order);

export const Charge = defineMessage("payments.charge", order);
export const Refund = defineMessage("payments.refund", order);
export const Charged = defineMessage("payments.charged", order);
export const Declined = defineMessage("payments.declined", order);

/** A refund has negative cents. The key keeps each customer's bookings in order. */
export const Booked = defineMessage("payments.booked", order, { key: ({ customer }) => customer });
