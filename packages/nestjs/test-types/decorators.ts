import {
  defineEndpoint,
  defineMessage,
  type MemoryTransaction,
  memoryStore,
  type RawMessage,
  type TransactionalContext,
} from "@ackord/core";
import { OnMessage, OnOtherMessage } from "@ackord/nestjs";
import { z } from "zod";

const Price = defineMessage("price", z.object({ euros: z.string().transform(Number) }));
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
