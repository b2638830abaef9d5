import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { Injectable, Module, type OnModuleDestroy, type OnModuleInit } from "@nestjs/common";
import { Pool, type PoolClient } from "pg";
import type { Order } from "./messages";

@Injectable()
export class Database implements OnModuleInit, OnModuleDestroy {
  readonly #pool = new Pool({ connectionString: process.env.DATABASE_URL, max: 20 });
  readonly store = postgresStore(fromPg(this.#pool));

  async onModuleInit(): Promise<void> {
    await this.#pool.query("create table if not exists ledger (order_id text, cents integer)");
  }

  /** Ackord has drained by now. */
  async onModuleDestroy(): Promise<void> {
    await this.#pool.end();
  }

  async addToLedger(tx: PoolClient, { orderId, cents }: Order): Promise<void> {
    await tx.query("insert into ledger values ($1, $2)", [orderId, cents]);
  }
}

@Module({ providers: [Database], exports: [Database] })
export class DatabaseModule {}
