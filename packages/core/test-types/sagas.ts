import {
  type Bus,
  defineMessage,
  defineSaga,
  type Endpoint,
  memoryStore,
  type MemoryTransaction,
} from "@ackord/core";
import { expectTypeOf } from "vitest";
import { z } from "zod";

const Placed = defineMessage("placed", z.object({ orderId: z.string(), cents: z.number() }));
const Late = defineMessage("late", z.object({ orderId: z.string() }));
const options = {
  store: memoryStore(),
  state: z.object({ paid: z.boolean(), tries: z.number().default(0) }),
};
type State = { paid: boolean; tries: number };

const checkout = defineSaga("checkout", { ...options, initial: () => ({ paid: false }), concurrency: 4 })
  .use((_, next) => next({ tenant: "shop" }))
  .startedBy(
    Placed,
    (order) => order.orderId,
    (order, ctx) => {
      expectTypeOf(ctx.state).toEqualTypeOf<State>();
      expectTypeOf(ctx.tx).toEqualTypeOf<MemoryTransaction>();
      expectTypeOf(ctx.tenant).toEqualTypeOf<string>();
      ctx.timeout(Late, order, "15m");
      // @ts-expect-error The payload must fit the timeout's type.
      ctx.timeout(Late, {}, "15m");
    },
  )
  .onTimeout(Late, (late) => expectTypeOf(late).toEqualTypeOf<{ orderId: string }>());

checkout.on(
  Placed,
  // @ts-expect-error A key is a string.
  (order) => order.cents,
  () => {},
);
// @ts-expect-error With no key there is no instance.
checkout.on(Placed, (_, ctx) => ctx.state);
// @ts-expect-error The initial state must fit the schema.
defineSaga("checkout", { ...options, initial: () => ({ paid: "no" }) });

export const endpoints: Endpoint[] = [checkout];

declare const bus: Bus;
expectTypeOf((await bus.saga(checkout).get("1"))?.state).toEqualTypeOf<State | undefined>();
