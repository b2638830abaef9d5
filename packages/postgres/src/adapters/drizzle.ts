import { ConfigurationError } from "@ackord/core";
import { type SQL, sql } from "drizzle-orm";
import type { Database, Row } from "../database.js";
import { guardPool, type PgPool } from "./guard-pool.js";

/** The part of a Drizzle database that the store uses. */
export interface DrizzleDatabase<Tx> {
  /** Runs one statement. */
  execute(query: SQL): PromiseLike<unknown>;
  /** Opens a transaction. */
  transaction(work: (tx: Tx) => Promise<void>): Promise<unknown>;
}

/** For Drizzle on a pg pool, postgres.js or PGlite. `ctx.tx` is what `db.transaction` gives. */
export function fromDrizzle<Tx extends Pick<DrizzleDatabase<never>, "execute">>(
  db: DrizzleDatabase<Tx>,
): Database<Tx> {
  const client = (db as { $client?: Partial<PgPool> }).$client ?? {};
  if ("totalCount" in client) guardPool(client as PgPool);
  // A lone pg client would run every transaction's statements in one.
  if ("connectionParameters" in client) {
    throw new ConfigurationError(
      "fromDrizzle needs a database on a Pool, since each transaction takes a connection of its own",
    );
  }
  return {
    poolSize: "waitReady" in client ? 1 : client.options?.max,
    transaction: (work) => db.transaction(work),
    async query(text, values, tx) {
      const pieces = text
        .split(/\$(\d+)/)
        .map((piece, index) => (index % 2 === 0 ? sql.raw(piece) : sql.param(values[Number(piece) - 1])));
      const result = (await (tx ?? db).execute(sql.join(pieces))) as Row[] | { rows: Row[] };
      return Array.isArray(result) ? result : result.rows;
    },
  };
}
