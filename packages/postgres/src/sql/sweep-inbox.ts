import { countChanged, type Session } from "./session.js";

export function sweepInbox(session: Session, limit: number): Promise<number> {
  const { schema, now } = session;
  return countChanged(
    session,
    `delete from ${schema}.inbox where key = any (array(
       select key from ${schema}.inbox where expires_at <= ${now()}
       order by expires_at limit $1::text::integer for update skip locked
     ))`,
    String(limit),
  );
}
