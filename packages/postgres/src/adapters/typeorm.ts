import { StoreError } from "@ackord/core";
import type { DataSource, EntityManager, QueryRunner } from "typeorm";
import type { Database } from "../database.js";
import { lend } from "../transaction/lend.js";
import { holdClient, type PgClient, type PgPool, queryPg } from "./pg-driver.js";
import { listenBeside } from "./pg-listen.js";

/** For a TypeORM data source, which must be initialized before `connect`. `ctx.tx` is an `EntityManager`. */
export function fromTypeOrm(dataSource: DataSource): Database<EntityManager> {
  const clients = new WeakMap<EntityManager, PgClient>();
  const pool = (): PgPool | undefined => (dataSource.driver as { master?: PgPool }).master;
  return {
    source: dataSource,
    get poolSize() {
      return pool()?.options.max;
    },
    listen: (...call) => listenBeside(pool(), ...call),
    async transaction(work, signal) {
      const runner = dataSource.createQueryRunner();
      const client = (await runner.connect()) as PgClient;
      const noted = (tx: EntityManager): Promise<void> => {
        clients.set(tx, client);
        return work(tx).finally(() => clients.delete(tx));
      };
      return holdClient(
        client,
        signal,
        () => transact(dataSource, runner, noted),
        () => runner.release(),
      );
    },
    // The statement goes straight to pg, round subscribers and type parsers.
    async query(text, values, tx) {
      const held = tx && clients.get(tx);
      if (held) return queryPg(held, text, values);
      const runner = tx?.queryRunner ?? dataSource.createQueryRunner();
      try {
        const client = (await runner.connect()) as PgClient;
        if (runner.isReleased) throw new StoreError("broken", "The transaction has ended");
        return await queryPg(client, text, values);
      } finally {
        if (!tx?.queryRunner) await runner.release();
      }
    },
  };
}

/** With a nested transaction still open, TypeORM's own would end only that, and give the rest back to the pool. */
async function transact(
  dataSource: DataSource,
  runner: QueryRunner,
  work: (tx: EntityManager) => Promise<void>,
): Promise<void> {
  const { manager } = runner;
  // Repositories, builders and nested transactions go round the manager, and straight to its runner.
  const loan = lend(runner);
  try {
    await runner.startTransaction();
    await work(dataSource.createEntityManager(loan.tx)).finally(() => loan.end());
    // Subscribers to the commit query through this.
    Object.assign(runner, { manager });
    while (runner.isTransactionActive) await runner.commitTransaction();
  } catch (error) {
    await runner.rollbackTransaction().catch(() => {});
    throw error;
  }
}
