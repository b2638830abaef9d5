import type { Session } from "./session.js";

/** Gives 0 if nothing has been migrated. `name` is the schema's, unquoted. */
export async function readVersion(
  session: Session,
  name: string,
  table: string = "ackord_migrations",
): Promise<number> {
  const tables = await session.query(
    "select 'found' as found from pg_catalog.pg_tables where schemaname = $1::text and tablename = $2::text",
    name,
    table,
  );
  if (tables.length === 0) return 0;
  const [row] = await session.query(`select max(version)::text as version from ${session.schema}.${table}`);
  return Number(row?.["version"] ?? 0);
}
