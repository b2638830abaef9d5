import { defineMessage } from "@ackord/core";
import { z } from "zod";

export const OrderPlaced = defineMessage(
  "orders.placed",
  z.object({
    orderId: z.string(),
    total: z.number(),
    /** How the make-believe payment provider treats this order. */
    card: z.enum(["good", "flaky", "declined", "slow"]).default("good"),
  }),
);

export const Charged = defineMessage("billing.charged", z.object({ orderId: z.string() }));
