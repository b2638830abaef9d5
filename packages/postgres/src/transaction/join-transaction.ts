import { asRole } from "../sql/as-role.js";
import type { Session } from "../sql/session.js";

/** A driver's `join`. `role` is the one that may write the store's tables. */
export async function joinTransaction<Content, Answer>(
  session: Session,
  role: string,
  write: (session: Session, transaction: string, content: Content) => Promise<Answer>,
): Promise<(content: Content) => Promise<Answer>> {
  const read = async (): Promise<{ id: string; role: string }> => {
    const [row] = await session.query(
      "select pg_current_xact_id()::text as id, current_setting('role') as role",
    );
    return row as { id: string; role: string };
  };
  const joined = await read();
  let isFirst = true;
  return async (content) => {
    // The application may change its role between two messages.
    const now = isFirst ? joined : await read();
    isFirst = false;
    return await write(now.role === role ? session : asRole(session, role), joined.id, content);
  };
}
