import { arrayOf, type Session } from "./session.js";

export async function discardRows(session: Session, ids: readonly string[]): Promise<number> {
  const text = `select ${session.schema}.discard_rows($1::text::bigint[])::text as count`;
  const [row] = await session.query(text, arrayOf(ids));
  return Number(row?.["count"]);
}
