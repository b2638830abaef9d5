import { CompiledQuery, type Kysely, type Transaction } from "kysely";
import type { Database, Row } from "../database.js";
import { guardPool, holdClient, type PgClient, type PgPool, queryPg } from "./pg-driver.js";
import { privateFieldFinder } from "./private-fields.js";
import { listenBeside } from "./pg-listen.js";

type Find = Awaited<ReturnType<typeof privateFieldFinder>>;

/** For Kysely. `ctx.tx` is a `Transaction` with your tables' types. */
export function fromKysely<Tables>(db: Kysely<Tables>): Database<Transaction<Tables>> {
  /** pg's client behind each of Kysely's connections and each open transaction. Another dialect has none. */
  const clients = new WeakMap<object, PgClient | undefined>();
  let pool: PgPool | undefined;
  let find: Find | undefined;

  const discover = async (): Promise<Find> => {
    const finder = await privateFieldFinder();
    // A dialect may be given a function that makes its pool, and calls it for the first connection.
    return db.getExecutor().provideConnection(async () => {
      const runtime = (finder(db, "driver") as { driver?: unknown } | undefined)?.driver;
      pool = finder(finder(runtime, "acquireConnection"), "totalCount") as PgPool | undefined;
      if (pool) guardPool(pool);
      return finder;
    });
  };

  const clientOf = (connection: object): PgClient | undefined => {
    if (!clients.has(connection))
      clients.set(connection, find?.(connection, "connectionParameters") as PgClient | undefined);
    return clients.get(connection);
  };

  return {
    source: db,
    get poolSize() {
      return pool?.options.max;
    },
    listen: (...call) => listenBeside(pool, ...call),
    async transaction(work, signal) {
      find ??= await discover();
      return db.connection().execute(async (bound) => {
        const connection = await bound.getExecutor().provideConnection(async (each) => each);
        const client = clientOf(connection);
        const transact = (): Promise<void> =>
          bound.transaction().execute((tx) => {
            clients.set(tx, client);
            return work(tx).finally(() => clients.delete(tx));
          });
        // Kysely releases the client, and pg's pool drops one that has been ended.
        return client ? holdClient(client, signal, transact, () => {}) : transact();
      });
    },
    // The statement goes round Kysely's plugins, and where it can, round pg's parsers.
    async query(text, values, tx) {
      const held = tx && clients.get(tx);
      if (held) return queryPg(held, text, values);
      if (!tx) find ??= await discover();
      return (tx ?? db).getExecutor().provideConnection(async (connection) => {
        const client = clientOf(connection);
        if (client) return queryPg(client, text, values);
        return (await connection.executeQuery<Row>(CompiledQuery.raw(text, values))).rows;
      });
    },
  };
}
