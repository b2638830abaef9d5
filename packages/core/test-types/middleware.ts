import {
  connect,
  defineEndpoint,
  defineMessage,
  type Endpoint,
  type Handler,
  type MessageContext,
  memory,
  type Next,
  type RawMessage,
} from "@ackord/core";
import { expectTypeOf } from "vitest";
import { z } from "zod";

const Order = defineMessage("order", z.object({ cents: z.number() }), {
  version: 2,
  upcast: { 1: (old) => ({ cents: old.total * 100 }) },
});

// Additions are typed for everything after them.
const typed = defineEndpoint("typed")
  .use((ctx, next) => next({ tenant: String(ctx.headers["tenant"]) }))
  .use(async (ctx, next) => {
    expectTypeOf(ctx.tenant).toEqualTypeOf<string>();
    expectTypeOf(ctx.message).toEqualTypeOf<RawMessage>();
    expectTypeOf(ctx.payload).toBeUnknown();
    if (ctx.tenant === "") return;
    const result = await next({ user: { id: 1 } });
    return result;
  })
  .on(Order, (order, ctx) => {
    expectTypeOf(order).toEqualTypeOf<{ cents: number }>();
    expectTypeOf(ctx.tenant).toEqualTypeOf<string>();
    expectTypeOf({ ...ctx }.user).toEqualTypeOf<{ id: number }>();
    // @ts-expect-error -- nothing added it.
    return ctx.other;
  })
  .otherwise((_, ctx) => expectTypeOf(ctx.tenant).toBeString());
await connect({ transport: memory(), endpoints: [typed] });

// What is added on only some paths is not promised.
defineEndpoint("sometimes")
  .use((ctx, next) => (ctx.attempt > 1 ? next({ isRetry: true }) : next()))
  // @ts-expect-error -- a first attempt has none.
  .on(Order, (_, ctx) => ctx.isRetry);

// @ts-expect-error -- Ackord's own members cannot be replaced.
defineEndpoint("replaces").use((_, next) => next({ attempt: 1 }));

// Middleware can be written once, for many endpoints.
// oxlint-disable-next-line typescript/explicit-function-return-type -- the inferred type is what is tested.
const withTenant = (ctx: MessageContext, next: Next) => next({ tenant: ctx.id });
defineEndpoint("reuses")
  .use(withTenant)
  .on(Order, (_, ctx) => expectTypeOf(ctx.tenant).toBeString());

// Middleware and handlers need know of no additions.
declare function retry(work: (attempt: number) => Promise<void>): Promise<void>;
declare function traced<Result>(work: () => Promise<Result>): Promise<Result>;
const plain = async (_: MessageContext, next: Next): Promise<void> => await next();
const handler: Handler<{ cents: number }> = (_, ctx: MessageContext) => ctx.id;
let endpoint: Endpoint = defineEndpoint("plain");
endpoint = endpoint
  .use(plain)
  .use((_, next): Promise<void> => next())
  .use((_, next): Promise<void> => traced(next))
  .use((_, next) => retry(next))
  .use((_: MessageContext, next: () => Promise<void>) => next().catch(() => {}))
  .on(Order, handler);
expectTypeOf(typed).toExtend<typeof endpoint>();
