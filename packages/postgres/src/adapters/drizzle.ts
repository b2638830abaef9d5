import { ConfigurationError } from "@ackord/core";
import type { SQL } from "drizzle-orm";
import type { Database, Row } from "../database.js";
import { lend } from "../transaction/lend.js";
import { guardPool, holdClient, type PgClient, type PgPool, queryPg } from "./pg-driver.js";
import { queryPglite } from "./pglite-driver.js";
import { beginPostgresJs, isVersion3, listenPostgresJs, queryPostgresJs } from "./postgres-js-driver.js";
import { listenBeside } from "./pg-listen.js";

/** The part of a Drizzle database that the store uses. */
export interface DrizzleDatabase<Tx> {
  /** Runs one statement. */
  execute(query: SQL): PromiseLike<unknown>;
  /** Opens a transaction. */
  transaction(work: (tx: Tx) => Promise<void>): Promise<unknown>;
}

interface LendingPool extends PgPool {
  connect(): Promise<PgClient & { release(isDestroyed: boolean): void }>;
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

  const isEmbedded = "waitReady" in client;
  const isPostgresJs = "unsafe" in client;
  // The store's statements go straight to the driver, round its parsers and Drizzle's cache.
  const send: (client: never, text: string, values: string[]) => Promise<Row[]> = isEmbedded
    ? queryPglite
    : isPostgresJs
      ? queryPostgresJs
      : queryPg;

  const open = async (work: (tx: Tx) => Promise<void>, signal?: AbortSignal): Promise<unknown> => {
    if (isPostgresJs) return beginPostgresJs((each) => db.transaction(each), work);
    if (!pool) return db.transaction(work);
    // Drizzle never gives back a connection whose BEGIN has failed, so each one that died would shrink the pool.
    const connection = await pool.connect();
    return holdClient(
      connection,
      signal,
      () => sessionOf(onClient(db, connection)).transaction(work),
      (isDestroyed) => connection.release(isDestroyed),
    );
  };

  return {
    source: pool ?? db,
    poolSize: isEmbedded ? 1 : client.options?.max,
    isEmbedded,
    isFragile: isPostgresJs && isVersion3(client as never),
    listen: (...call) =>
      isPostgresJs ? listenPostgresJs(client as never, ...call) : listenBeside(pool, ...call),
    // Builders, prepared statements and savepoints go round `tx`, and straight to its client.
    transaction: (work, signal) =>
      open((tx) => {
        const loan = lend(sessionOf(tx).client);
        return work(onClient(tx, loan.tx)).finally(() => loan.end());
      }, signal),
    query: async (text, values, tx) => send(sessionOf(tx ?? db).client as never, text, values),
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
