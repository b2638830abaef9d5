import { arrayOf, type Session } from "./session.js";

export async function completeRows(session: Session, relay: string, ids: readonly string[]): Promise<void> {
  await session.query(
    `select ${session.schema}.complete_rows($1::text::uuid, $2::text::bigint[], ${session.now()}) as done`,
    relay,
    arrayOf(ids),
  );
}
