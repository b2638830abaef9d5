import { AsyncLocalStorage } from "node:async_hooks";
import type { PgPool } from "./guard-pool.js";

const searching = new AsyncLocalStorage<(pool: PgPool) => void>();
let searches = 0;

/**
 * Tells `found` which pg pool `query` takes its connection from, if any. Kysely keeps its pool in private fields,
 * and a pool that nobody listens to ends the process when a connection dies. So while the query runs, and no
 * longer, pg's `Pool` has a `connect` that notes its caller.
 */
export async function findPool<Result>(
  query: () => Promise<Result>,
  found: (pool: PgPool) => void,
): Promise<Result> {
  const pg = await import("pg").catch(() => undefined);
  if (!pg) return query();
  // The exported class inherits its `connect`, so adding and deleting one of its own leaves it as it was.
  const { prototype } = pg.default.Pool;
  const inherited = Object.getPrototypeOf(prototype) as { connect(...args: unknown[]): unknown };
  function connect(this: PgPool, ...args: unknown[]): unknown {
    searching.getStore()?.(this);
    return inherited.connect.apply(this, args);
  }
  if (searches++ === 0) Object.assign(prototype, { connect });
  try {
    return await searching.run(found, query);
  } finally {
    if (--searches === 0) {
      Reflect.deleteProperty(prototype, "connect");
      searching.disable();
    }
  }
}
