import { arrayOf, countChanged, type Session } from "./session.js";

export function retryRows(session: Session, ids: readonly string[]): Promise<number> {
  return countChanged(
    session,
    `update ${session.schema}.outbox set available_at = '-infinity', refusals = 0, error = null
     where id = any ($1::text::bigint[]) and available_at = 'infinity'`,
    arrayOf(ids),
  );
}
