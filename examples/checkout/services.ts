import {
  defineEndpoint,
  type Duration,
  type Endpoint,
  PermanentError,
  type Store,
  type TransactionalContext,
} from "@ackord/core";
import type { Tx } from "./database.js";
import * as m from "./messages.js";

/** The services that the checkout talks to. None has idempotency code of its own. */
export function defineServices(store: Store<Tx>, slowBank: Duration): Endpoint[] {
  const options = { transactional: store };

  const pricing = defineEndpoint("pricing", options).answer(m.Quote, async ({ sku }, { tx }) => {
    const [product] = (await tx.query("select cents from demo_shop.products where sku = $1", [sku])).rows;
    if (!product) throw new PermanentError(`There is no product "${sku}"`);
    return { cents: Number(product.cents) };
  });

  const stock = defineEndpoint("stock", options)
    .on(m.Reserve, async (order, ctx) => {
      const take =
        "update demo_shop.products set units = units - 1 where sku = $1 and units > 0 returning sku";
      const { rows } = await ctx.tx.query(take, [order.sku]);
      ctx.publish(rows.length > 0 ? m.Reserved : m.SoldOut, order);
    })
    .on(m.Release, ({ sku }, { tx }) =>
      tx.query("update demo_shop.products set units = units + 1 where sku = $1", [sku]),
    );

  // A real bank is outside the transaction, and would be given ctx.idempotencyKey.
  const payments = defineEndpoint("payments", options)
    .on(m.Charge, async (order, ctx) => {
      if (order.card === "declined") return ctx.publish(m.Declined, order);
      await book(order, ctx);
      ctx.publish(m.Charged, order, { delay: order.card === "slow" ? slowBank : 0 });
    })
    .on(m.Refund, (order, ctx) => book({ ...order, cents: -order.cents }, ctx));

  const ledger = defineEndpoint("ledger", { ...options, ordered: true }).on(m.Booked, (order, { tx }) =>
    tx.query("insert into demo_shop.ledger values (default, $1, $2, $3)", [
      order.orderId,
      order.customer,
      order.cents,
    ]),
  );

  return [pricing, stock, payments, ledger];
}

async function book(order: m.Order, ctx: TransactionalContext<Tx>): Promise<void> {
  await ctx.tx.query("insert into demo_shop.payments values ($1, $2)", [order.orderId, order.cents]);
  ctx.publish(m.Booked, order);
}
