import type { Sql, TransactionSql } from "postgres";
import type { Database } from "../database.js";

/** For postgres.js. `ctx.tx` is the `sql` that `sql.begin` gives. */
export function fromPostgresJs<Types extends Record<string, unknown>>(
  sql: Sql<Types>,
): Database<TransactionSql<Types>> {
  return {
    poolSize: sql.options.max,
    transaction: (work) => sql.begin(work),
    query: async (text, values, tx) => (tx ?? sql).unsafe(text, values as never[]),
  };
}
