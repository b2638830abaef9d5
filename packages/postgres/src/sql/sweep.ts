import type { Session } from "./session.js";

const TABLES = ["inbox", "sagas", "rate_limits", "endpoint_pauses", "audit", "audit_gaps"];

/** Deletes up to `limit` expired rows of each table, in one statement, and gives how many in all. */
export async function sweep(session: Session, limit: number): Promise<number> {
  const { schema, now } = session;
  const expired = `where expires_at <= ${now()} order by expires_at limit $1::text::integer for update skip locked`;
  const deletes = TABLES.map(
    (table) => `swept_${table} as (
      delete from ${schema}.${table} where ctid = any (array(select ctid from ${schema}.${table} ${expired})) returning 1
    )`,
  );
  const counts = TABLES.map((table) => `(select count(*) from swept_${table})`);
  const [row] = await session.query(
    `with ${deletes.join(", ")} select (${counts.join(" + ")})::text as count`,
    String(limit),
  );
  return Number(row?.["count"]);
}
