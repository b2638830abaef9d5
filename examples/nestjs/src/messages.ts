import { defineMessage } from "@ackord/core";
import { z } from "zod";

export const order = z.object({ orderId: z.string().min(1), cents: z.int().positive() });
export type Order = z.output<typeof order>;

export const OrderPlaced = defineMessage("orders.placed", order);
export const OrderCharged = defineMessage("orders.charged", order);
