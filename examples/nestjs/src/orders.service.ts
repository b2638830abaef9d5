import type { TransactionalContext } from "@ackord/core";
import { AckordBus, OnMessage } from "@ackord/nestjs";
import { Injectable } from "@nestjs/common";
import type { PoolClient } from "pg";
import { Database } from "./database.module";
import { type Order, OrderCharged, OrderPlaced } from "./messages";

/** One service both publishes and handles. */
@Injectable()
export class OrdersService {
  constructor(
    private readonly bus: AckordBus,
    private readonly database: Database,
  ) {}

  async place(order: Order): Promise<void> {
    await this.bus.publish(OrderPlaced, order);
  }

  @OnMessage("billing", OrderPlaced)
  async charge(order: Order, ctx: TransactionalContext<PoolClient>): Promise<void> {
    await this.database.addToLedger(ctx.tx, order);
    ctx.publish(OrderCharged, order); // commits with the row
  }
}
