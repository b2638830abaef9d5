import type { DataSource, EntityManager } from "typeorm";
import type { Database, Row } from "../database.js";
import type { PgPool } from "./guard-pool.js";

/** For a TypeORM data source, which must be initialized before `connect`. `ctx.tx` is an `EntityManager`. */
export function fromTypeOrm(dataSource: DataSource): Database<EntityManager> {
  return {
    get poolSize() {
      return (dataSource.driver as { master?: PgPool }).master?.options.max;
    },
    transaction: (work) => dataSource.transaction(work),
    query: (text, values, tx) => (tx ?? dataSource.manager).query<Row[]>(text, values),
  };
}
