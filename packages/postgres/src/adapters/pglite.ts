import { StoreError } from "@ackord/core";
import type { PGliteInterface, Transaction } from "@electric-sql/pglite";
import type { Database } from "../database.js";
import { queryPglite } from "./pglite-driver.js";

/** For PGlite. It has one session, so transactions take turns, and a handler must query only through `ctx.tx`. */
export function fromPglite(db: Pick<PGliteInterface, "query" | "transaction">): Database<Transaction> {
  return {
    source: db,
    poolSize: 1,
    isEmbedded: true,
    transaction: (work) => db.transaction(work),
    async query(text, values, tx) {
      // Inside a transaction, a query on the database itself would wait for ever.
      if (tx && !("rollback" in tx))
        throw new StoreError("broken", "The outbox needs a transaction, and got the database");
      return queryPglite(tx ?? db, text, values);
    },
  };
}
