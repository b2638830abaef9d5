import type { Begun } from "./begin-transaction.js";
import type { Session } from "./session.js";

/**
 * Ends a transaction from another connection. A closed socket is not enough: the server would not notice while it
 * waits for a lock. The transaction's id keeps this from a process that has moved on, as behind a pooler.
 */
export function endTransaction(pool: Session, { id, pid }: Begun, onlyCancel: boolean): Promise<void> {
  return pool.run(
    `select ${onlyCancel ? "pg_cancel_backend" : "pg_terminate_backend"}(pid) as done from pg_stat_get_activity($1::text::integer)
     where backend_xid::text = ($2::text::numeric % 4294967296)::text`,
    pid,
    id,
  );
}

/** Whether this connection was opened over a second ago, so that a new one might reach another server. */
export async function isOldConnection(session: Session): Promise<boolean> {
  const [row] = await session.query(
    "select backend_start < clock_timestamp() - interval '1 s' as old from pg_stat_get_activity(pg_backend_pid())",
  );
  return row?.["old"] === true;
}

/** Has the server close this connection, which gets it out of any library's pool, and out of a pooler's. */
export function endOwnConnection(session: Session): Promise<void> {
  return session.run("select pg_terminate_backend(pg_backend_pid()) as done").catch(() => {});
}
