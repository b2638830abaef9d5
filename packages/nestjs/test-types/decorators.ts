import {
  type BatchItem,
  defineEndpoint,
  defineRequest,
  defineMessage,
  type MemoryTransaction,
  memoryStore,
  type RawMessage,
  type TransactionalContext,
} from "@ackord/core";
import { OnBatch, OnMessage, OnOtherMessage, OnRequest } from "@ackord/nestjs";
import { z } from "zod";

const Price = defineMessage("price", z.object({ euros: z.string().transform(Number) }));
const Quote = defineRequest("quote", z.string(), z.number());
const Plain = defineEndpoint("plain");
const Stored = defineEndpoint("stored", { transactional: memoryStore() });
type Context = TransactionalContext<MemoryTransaction>;

export class Handlers {
  @OnMessage(Plain, Price)
  nothing(): void {}

  @OnMessage(Stored, Price)
  async both(_payload: { euros: number }, _ctx: Context): Promise<void> {}

  @OnMessage("stored", Price)
  byName(_payload: { euros: number }, _ctx: Context): void {}

  @OnBatch(Stored, Price)
  batch(_items: BatchItem<{ euros: number }>[], _ctx: Context): void {}

  @OnRequest(Plain, Quote)
  async quote(sku: string): Promise<number> {
    return sku.length;
  }

  // @ts-expect-error The reply must fit its schema.
  @OnRequest(Plain, Quote)
  wrongReply(sku: string): string {
    return sku;
  }

  @OnOtherMessage(Plain)
  other(_payload: RawMessage): void {}

  // @ts-expect-error A handler gets the schema's output.
  @OnMessage("plain", Price)
  input(_payload: { euros: string }): void {}

  // @ts-expect-error It may not expect more than the schema has.
  @OnMessage(Plain, Price)
  more(_payload: { euros: number; tax: number }): void {}

  // @ts-expect-error This endpoint has no transaction.
  @OnMessage(Plain, Price)
  noStore(_payload: { euros: number }, _ctx: Context): void {}
}
