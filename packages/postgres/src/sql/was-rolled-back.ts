import type { Session } from "./session.js";

export async function wasRolledBack(session: Session, transaction: string): Promise<boolean> {
  const [row] = await session.query("select pg_xact_status($1::text::xid8) as status", transaction);
  return row?.["status"] === "aborted";
}
