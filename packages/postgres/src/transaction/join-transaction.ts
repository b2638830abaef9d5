import type { OutboxMessage } from "@ackord/core/adapter";
import { addMessages } from "../sql/add-messages.js";
import { asRole } from "../sql/as-role.js";
import type { Session } from "../sql/session.js";

/** A driver's `join`. `role` is the one that may write the store's tables. */
export async function joinTransaction(
  session: Session,
  role: string,
): Promise<(messages: readonly OutboxMessage[]) => Promise<void>> {
  const read = async (): Promise<{ id: string; role: string }> => {
    const [row] = await session.query(
      "select pg_current_xact_id()::text as id, current_setting('role') as role",
    );
    return row as { id: string; role: string };
  };
  const joined = await read();
  let isFirst = true;
  return async (messages) => {
    // The application may change its role between two messages.
    const now = isFirst ? joined : await read();
    isFirst = false;
    await addMessages(now.role === role ? session : asRole(session, role), joined.id, messages);
  };
}
