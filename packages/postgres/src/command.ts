/** How the `ackord` command opens this store. The command brings pg, which is otherwise optional. */

import type { MigratableStore, StoreAddress } from "@ackord/core/internal";
import pg from "pg";
import { fromPg } from "./adapters/pg.js";
import { postgresStore } from "./postgres-store.js";

/** Why a `postgres://` URL will not do. */
export function problemWith(url: string): string | undefined {
  // The URL of a Unix socket has no host.
  if (URL.canParse(url.replace("@/", "@socket/"))) return undefined;
  return 'is not a valid URL. Percent-encode any "#", "/" or "?" in its password';
}

/** A store on a pool of its own, which connects at its first use. */
export function openStore({ url, schema, connectTimeout }: StoreAddress): MigratableStore {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: connectTimeout });
  return postgresStore(fromPg(pool), { schema });
}
