import { arrayOf, countChanged, type Session } from "./session.js";

export function discardRows(session: Session, ids: readonly string[]): Promise<number> {
  return countChanged(
    session,
    `delete from ${session.schema}.outbox where id = any ($1::text::bigint[]) and nullif(available_at, 'infinity') is null`,
    arrayOf(ids),
  );
}
