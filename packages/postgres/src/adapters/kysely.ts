import { CompiledQuery, type Kysely, type Transaction } from "kysely";
import type { Database, Row } from "../database.js";
import { findPool } from "./find-pool.js";
import { guardPool, type PgPool } from "./guard-pool.js";

/** For Kysely. `ctx.tx` is a `Transaction` with your tables' types. */
export function fromKysely<Tables>(db: Kysely<Tables>): Database<Transaction<Tables>> {
  let pool: PgPool | undefined;
  let hasAnswered = false;
  const found = (each: PgPool): void => guardPool((pool = each));
  return {
    get poolSize() {
      return pool?.options.max;
    },
    transaction: (work) => db.transaction().execute(work),
    async query(text, values, tx) {
      const run = async (): Promise<Row[]> =>
        (await (tx ?? db).executeQuery<Row>(CompiledQuery.raw(text, values))).rows;
      if (tx || hasAnswered) return run();
      const rows = await findPool(run, found);
      hasAnswered = true;
      return rows;
    },
  };
}
