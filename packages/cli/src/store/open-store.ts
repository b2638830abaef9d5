import { parseOptions, positiveDuration } from "@ackord/core/adapter";
import { postgresStore, type PostgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import pg from "pg";
import { usageError } from "../command-error.js";

/** The flags that say which store a command is about. */
export interface DatabaseFlags {
  readonly database?: string;
  readonly schema?: string;
  readonly connectTimeout: string;
}

export function databaseUrlOf({ database }: DatabaseFlags): string | undefined {
  return (database ?? process.env["DATABASE_URL"])?.trim() || undefined;
}

/** It connects at its first use. The pool needs no closing, since a command exits outright. */
export function openStore(flags: DatabaseFlags): PostgresStore<unknown> {
  const connectionString = databaseUrlOf(flags);
  if (connectionString === undefined)
    throw usageError("No database is given. Set DATABASE_URL, or pass --database");
  const source = flags.database === undefined ? "DATABASE_URL" : "--database";
  // pg takes any other text for a database on a host named "base".
  if (!/^postgres(ql)?:\/\//i.test(connectionString)) {
    const hint = /^["']/.test(connectionString) ? ", and not with a quotation mark" : "";
    throw usageError(`${source} must start with postgres:// or postgresql://${hint}`);
  }
  // The URL of a Unix socket has no host.
  if (!URL.canParse(connectionString.replace("@/", "@socket/")))
    throw usageError(`${source} is not a valid URL. Percent-encode any "#", "/" or "?" in its password`);
  const connectionTimeoutMillis = parseOptions("--connect-timeout", positiveDuration, flags.connectTimeout);
  return storeOn({ connectionString, connectionTimeoutMillis }, flags);
}

export function storeOn(pool: pg.PoolConfig, { schema }: DatabaseFlags): PostgresStore<unknown> {
  return postgresStore(fromPg(new pg.Pool(pool)), { schema });
}
