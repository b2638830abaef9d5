import { ConfigurationError } from "@ackord/core";
import { type SQL, sql } from "drizzle-orm";
import type { Database, Row } from "../database.js";
import { lend } from "../lend.js";
import { guardPool, type PgPool } from "./guard-pool.js";

/** The part of a Drizzle database that the store uses. */
export interface DrizzleDatabase<Tx> {
  /** Runs one statement. */
  execute(query: SQL): PromiseLike<unknown>;
  /** Opens a transaction. */
  transaction(work: (tx: Tx) => Promise<void>): Promise<unknown>;
}

interface LendingPool extends PgPool {
  connect(): Promise<{ release(): void }>;
}

/** Private to Drizzle. Through this, a Drizzle database or transaction reaches its driver. */
interface Session {
  readonly client: unknown;
  transaction(work: (tx: never) => Promise<void>): Promise<unknown>;
}

/** For Drizzle on a pg pool, postgres.js or PGlite. `ctx.tx` is what `db.transaction` gives. */
export function fromDrizzle<Tx extends Pick<DrizzleDatabase<never>, "execute">>(
  db: DrizzleDatabase<Tx>,
): Database<Tx> {
  const client = (db as { $client?: Partial<LendingPool> }).$client ?? {};
  const pool = "totalCount" in client ? (client as LendingPool) : undefined;
  if (pool) guardPool(pool);
  // A lone pg client would run every transaction's statements in one.
  if ("connectionParameters" in client) {
    throw new ConfigurationError(
      "fromDrizzle needs a database on a Pool, since each transaction takes a connection of its own",
    );
  }
  if (sessionOf(db)?.client === undefined) {
    throw new ConfigurationError(
      "fromDrizzle needs what drizzle() gives, in a version whose session has a client, as in 0.45",
    );
  }

  // Drizzle never gives back a connection whose BEGIN has failed, so each one that died would shrink the pool.
  const open = async (work: (tx: Tx) => Promise<void>): Promise<unknown> => {
    if (!pool) return db.transaction(work);
    const connection = await pool.connect();
    try {
      return await sessionOf(onClient(db, connection)).transaction(work);
    } finally {
      connection.release();
    }
  };

  return {
    poolSize: "waitReady" in client ? 1 : client.options?.max,
    // Builders, prepared statements and savepoints go round `tx`, and straight to its client.
    transaction: (work) =>
      open((tx) => {
        const loan = lend(sessionOf(tx).client);
        return work(onClient(tx, loan.tx)).finally(() => loan.end());
      }),
    async query(text, values, tx) {
      const pieces = text
        .split(/\$(\d+)/)
        .map((piece, index) => (index % 2 === 0 ? sql.raw(piece) : sql.param(values[Number(piece) - 1])));
      const result = (await (tx ?? db).execute(sql.join(pieces))) as Row[] | { rows: Row[] };
      return Array.isArray(result) ? result : result.rows;
    },
  };
}

function sessionOf(owner: object): Session {
  return (owner as { session: Session }).session;
}

/** The same database or transaction, with its statements going to `client`. */
function onClient<Owner extends object>(owner: Owner, client: unknown): Owner {
  const session: unknown = Object.create(sessionOf(owner), { client: { value: client } });
  return Object.create(owner, { session: { value: session } }) as Owner;
}
