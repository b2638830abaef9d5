import { setTimeout } from "node:timers/promises";
import {
  type Bus,
  connect,
  defineEndpoint,
  defineMessage,
  defineSaga,
  defineSchedule,
  type Endpoint,
  memoryStore,
  PermanentError,
  type Store,
  type Transport,
} from "@ackord/core";
import { z } from "zod";
import { Charged, OrderPlaced } from "../service/messages.js";

/** The order application, just after a bad few minutes. */
export interface Shop extends AsyncDisposable {
  readonly endpoints: readonly Endpoint[];
  readonly store: Store;
}

const Shipped = defineMessage("shipping.shipped", z.object({ orderId: z.string() }));
const PaymentLate = defineMessage("checkout.payment-late", z.object({ orderId: z.string() }));
const Booked = defineMessage("ledger.booked", z.object({ account: z.string(), currency: z.string() }), {
  key: ({ account }) => account,
});
const Reminder = defineMessage("mail.reminder", z.object({ to: z.string() }));
/** What a careless producer sends. */
const Unchecked = defineMessage(OrderPlaced.type, z.unknown());

const ORDERS = 160;

/** Takes orders through an outage, and then goes on taking a few. */
export async function startShop(transport: Transport): Promise<Shop> {
  let isOutage = true;
  const store = memoryStore();
  const noRetries = { concurrency: 20, retry: { immediate: 0, delayed: [] } };

  const billing = defineEndpoint("billing", noRetries).on(OrderPlaced, ({ orderId, total, card }, ctx) => {
    if (card === "declined") throw new PermanentError(`The card was declined for ${orderId} (${total} EUR)`);
    if (isOutage && card === "slow")
      throw new DOMException(`No answer for ${orderId} after 5000 ms`, "TimeoutError");
    if (isOutage && card === "flaky")
      throw new TypeError("fetch failed", { cause: new Error("connect ECONNREFUSED 10.0.4.17:443") });
    ctx.publish(Charged, { orderId });
  });

  const shipping = defineEndpoint("shipping", noRetries).on(Charged, ({ orderId }, ctx) => {
    if (isOutage && orderId.endsWith("7")) throw new Error(`The carrier answered HTTP 503 for ${orderId}`);
    ctx.publish(Shipped, { orderId });
  });

  const state = z.object({ total: z.number(), paid: z.boolean() });
  const keyOf = ({ orderId }: { readonly orderId: string }): string => orderId;
  const checkout = defineSaga("checkout", { store, state, initial: () => ({ total: 0, paid: false }) })
    .startedBy(OrderPlaced, keyOf, ({ orderId, total }, ctx) => {
      ctx.state.total = total;
      ctx.timeout(PaymentLate, { orderId }, "2h");
    })
    .startedBy(Charged, keyOf, (_, ctx) => void (ctx.state.paid = true))
    .on(Shipped, keyOf, (_, ctx) => ctx.complete())
    .onTimeout(PaymentLate, (_, ctx) => ctx.complete());

  const ledger = defineEndpoint("ledger", { ...noRetries, ordered: true, transactional: store }).on(
    Booked,
    ({ currency }) => {
      if (isOutage && currency !== "EUR") throw new Error(`No exchange rate for ${currency}`);
    },
  );

  const mail = defineEndpoint("mail", { transactional: store, pauseOn: { failures: 2 } }).on(Reminder, () => {
    throw new Error("The mail server refused the connection");
  });
  const digest = defineSchedule("daily-digest", { cron: "0 7 * * *", store }).send("mail", Reminder, () => ({
    to: "team",
  }));

  const endpoints = [billing, shipping, checkout, ledger, mail];
  // The console shows the rows that are set aside, so they need no warning.
  const bus = await connect({
    transport,
    endpoints,
    schedules: [digest],
    outbox: store,
    relay: { retry: [] },
    on: { critical: () => {} },
  });
  const cards = [
    "flaky",
    "good",
    "slow",
    "flaky",
    "good",
    "declined",
    "flaky",
    "good",
    "slow",
    "good",
  ] as const;
  const place = (number: number, card: (typeof cards)[number] | undefined): Promise<unknown> =>
    bus.publish(
      OrderPlaced,
      { orderId: `order-${number}`, total: 19 + (number % 83), card },
      labelsOf(number),
    );

  await Promise.all(Array.from({ length: ORDERS }, (_, at) => place(1_000 + at, cards[at % cards.length])));
  for (const number of [901, 902, 903]) {
    const order = { orderId: `order-${number}`, total: "42,50", card: "good" };
    await bus.send("billing", Unchecked, order, labelsOf(number));
    await bus.transaction((_, outbox) => outbox.send("loyalty", Charged, order));
  }
  for (const account of ["acme", "globex"]) {
    for (const currency of ["CHF", "EUR", "EUR"]) await bus.publish(Booked, { account, currency });
    await bus.send("mail", Reminder, { to: account });
    await bus.transaction((_, outbox) =>
      outbox.send("mail", Reminder, { to: account }, { timer: `renewal-${account}`, delay: "30d" }),
    );
  }
  await drained(bus);
  isOutage = false;

  let next = 1_000 + ORDERS;
  const trickle = setInterval(() => void place(next++, "good").catch(console.error), 2_000);
  return { endpoints, store, [Symbol.asyncDispose]: () => (clearInterval(trickle), bus.close()) };
}

function labelsOf(number: number): { id: string; correlationId: string; headers: Record<string, string> } {
  return {
    id: `order-${number}`,
    correlationId: `cart-${number * 7}`,
    headers: { tenant: "acme", region: "eu-west" },
  };
}

async function drained(bus: Bus): Promise<void> {
  while ((await bus.status(["billing", "shipping", "ledger"])).some(({ waiting }) => waiting !== 0))
    await setTimeout(100);
}
