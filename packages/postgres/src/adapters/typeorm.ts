import type { DataSource, EntityManager } from "typeorm";
import type { Database, Row } from "../database.js";
import { lend } from "../lend.js";
import type { PgPool } from "./guard-pool.js";

/** For a TypeORM data source, which must be initialized before `connect`. `ctx.tx` is an `EntityManager`. */
export function fromTypeOrm(dataSource: DataSource): Database<EntityManager> {
  return {
    get poolSize() {
      return (dataSource.driver as { master?: PgPool }).master?.options.max;
    },
    transaction: (work) => transact(dataSource, work),
    query: (text, values, tx) => (tx ?? dataSource.manager).query<Row[]>(text, values),
  };
}

/** With a nested transaction still open, TypeORM's own would end only that, and give the rest back to the pool. */
async function transact(dataSource: DataSource, work: (tx: EntityManager) => Promise<void>): Promise<void> {
  const runner = dataSource.createQueryRunner();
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
    if (runner.isTransactionActive) await runner.query("rollback").catch(() => {});
    throw error;
  } finally {
    await runner.release();
  }
}
