import { countChanged, type Session } from "./session.js";

export async function sweep(session: Session, limit: number): Promise<number> {
  const { schema, now } = session;
  const expired = `where expires_at <= ${now()} order by expires_at limit $1::text::integer for update skip locked`;
  const deleteFrom = (table: string): Promise<number> =>
    countChanged(
      session,
      `delete from ${schema}.${table} where ctid = any (array(select ctid from ${schema}.${table} ${expired}))`,
      String(limit),
    );
  let deleted = 0;
  for (const table of ["inbox", "sagas", "rate_limits", "endpoint_pauses", "audit", "audit_gaps"])
    deleted += await deleteFrom(table);
  return deleted;
}
