import { type Bus, defineEndpoint, defineMessage, defineRequest, type MessageType } from "@ackord/core";
import { expectTypeOf } from "vitest";
import { z } from "zod";

declare const bus: Bus;
const sku = z.object({ sku: z.string() });
const Quote = defineRequest(
  "quote",
  sku,
  z.object({ until: z.iso.date().transform((day) => new Date(day)) }),
);

expectTypeOf(bus.request("pricing", Quote, { sku: "tea" })).resolves.toEqualTypeOf<{ until: Date }>();
// @ts-expect-error The payload must fit the request's schema.
void bus.request("pricing", Quote, { sku: 1 });

defineEndpoint("pricing").answer(Quote, async (quote) => {
  expectTypeOf(quote).toEqualTypeOf<{ sku: string }>();
  return { until: "2030-01-01" };
});
// @ts-expect-error A responder returns the reply schema's input.
defineEndpoint("pricing").answer(Quote, () => ({ until: new Date() }));

const Edited = defineMessage("edited", sku, { key: (edit) => edit.sku });
expectTypeOf(Edited).toExtend<MessageType>();
// @ts-expect-error A key is a string.
defineMessage("edited", z.object({ n: z.number() }), { key: (edit) => edit.n });
// @ts-expect-error Only a request has a reply.
void bus.request("search", Edited, { sku: "tea" });

defineEndpoint("search", { ordered: true })
  .use((_, next) => next({ tenant: "shop" }))
  .onBatch(Edited, (items, ctx) => {
    expectTypeOf(items.map((item) => item.payload)).toEqualTypeOf<{ sku: string }[]>();
    expectTypeOf(ctx.tenant).toEqualTypeOf<string>();
  });
