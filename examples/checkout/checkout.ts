import {
  defineSaga,
  type Duration,
  type OutboxBus,
  type Saga,
  type SagaContext,
  type Store,
  type TransactionalContext,
} from "@ackord/core";
import { z } from "zod";
import type { Tx } from "./database.js";
import * as m from "./messages.js";

const state = z.object({ step: z.enum(["reserving", "charging", "cancelled", "shipped"]) });
type State = z.infer<typeof state>;
type Context = TransactionalContext<Tx> & SagaContext<State>;

/** What a web request does. The order's row and its message commit together. */
export async function placeOrder(bus: OutboxBus<Tx>, cart: Omit<m.Order, "cents">): Promise<void> {
  const { cents } = await bus.request("pricing", m.Quote, { sku: cart.sku });
  await bus.transaction(async (tx, outbox) => {
    await tx.query("insert into demo_shop.orders values ($1, $2)", [cart.orderId, cents]);
    await outbox.publish(m.OrderPlaced, { ...cart, cents });
  });
}

/** Reserves the stock, charges the card, and undoes both if the payment fails or is late. */
export function defineCheckout(store: Store<Tx>, patience: Duration): Saga<State, TransactionalContext<Tx>> {
  const byOrder = (order: m.Order): string => order.orderId;
  return (
    defineSaga("checkout", { store, state, initial: (): State => ({ step: "reserving" }) })
      .startedBy(m.OrderPlaced, byOrder, (order, ctx) => ctx.send("stock", m.Reserve, order))
      .on(m.SoldOut, byOrder, async (_, ctx) => {
        await end(ctx, "cancelled");
        ctx.complete();
      })
      .on(m.Reserved, byOrder, (order, ctx) => {
        ctx.state.step = "charging";
        ctx.send("payments", m.Charge, order);
        ctx.timeout(m.PaymentLate, order, patience);
      })
      .on(m.Charged, byOrder, async (order, ctx) => {
        if (ctx.state.step === "charging") await end(ctx, "shipped");
        else ctx.send("payments", m.Refund, order);
        ctx.complete();
      })
      .on(m.Declined, byOrder, async (order, ctx) => {
        if (ctx.state.step === "charging") await cancel(order, ctx);
        ctx.complete();
      })
      // The saga stays open, since the bank may still charge the card.
      .onTimeout(m.PaymentLate, cancel)
  );
}

async function cancel(order: m.Order, ctx: Context): Promise<void> {
  ctx.send("stock", m.Release, order);
  await end(ctx, "cancelled");
}

async function end(ctx: Context, outcome: "shipped" | "cancelled"): Promise<void> {
  ctx.state.step = outcome;
  await ctx.tx.query("insert into demo_shop.outcomes values ($1, $2)", [ctx.sagaKey, outcome]);
}
