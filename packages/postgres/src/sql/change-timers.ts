import type { TimerChange } from "@ackord/core/adapter";
import { notInTransaction, toRow, withAttachments } from "./add-messages.js";
import { type Session, text } from "./session.js";

/** A statement with no parameter, so that it can travel with the COMMIT. */
export function changeTimers(session: Session, changes: readonly TimerChange[]): string {
  return `select ${call(session, `${text(toJson(changes))}::json`, changes)} as done`;
}

/** Changes one timer in this transaction, and in no other. Says whether one of its name was waiting. */
export async function changeTimer(
  session: Session,
  transaction: string,
  change: TimerChange,
): Promise<boolean> {
  const [row] = await session.query(
    `select ${call(session, "$1::text::json", [change])}::text as ended
     where pg_current_xact_id_if_assigned()::text = $2::text`,
    toJson([change]),
    transaction,
  );
  if (!row) throw notInTransaction();
  return row["ended"] === "1";
}

function call(session: Session, json: string, changes: readonly TimerChange[]): string {
  const messages = changes.map(({ timer }) => timer?.message);
  return `${session.schema}.change_timers(${withAttachments(session, json, messages)}, ${session.now()})`;
}

function toJson(changes: readonly TimerChange[]): string {
  return JSON.stringify(
    changes.map(({ name, timer, only }) => {
      if (!timer) return { name, only_id: only };
      const { message, due } = timer;
      return { name, ...toRow(message), ...("at" in due ? { at: new Date(due.at) } : due) };
    }),
  );
}
