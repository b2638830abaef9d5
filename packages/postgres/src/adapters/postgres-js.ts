import type { Sql, TransactionSql } from "postgres";
import type { Database } from "../database.js";
import {
  beginPostgresJs,
  isVersion3,
  listenPostgresJs,
  type PostgresJsSql,
  queryPostgresJs,
} from "./postgres-js-driver.js";

/** For postgres.js. `ctx.tx` is the `sql` that `sql.begin` gives. */
export function fromPostgresJs<Types extends Record<string, unknown>>(
  sql: Sql<Types>,
): Database<TransactionSql<Types>> {
  return {
    source: sql,
    poolSize: sql.options.max,
    isFragile: isVersion3(sql as PostgresJsSql),
    listen: (...call) => listenPostgresJs(sql, ...call),
    transaction: (work) => beginPostgresJs((each) => sql.begin(each), work),
    query: (text, values, tx) => queryPostgresJs((tx ?? sql) as PostgresJsSql, text, values),
  };
}
