import type { TimerChange } from "@ackord/core/adapter";
import { notInTransaction, toRow } from "./add-messages.js";
import { type Session, text } from "./session.js";

/** A statement with no parameter, so that it can travel with the COMMIT. */
export function changeTimers({ schema, now }: Session, changes: readonly TimerChange[]): string {
  return `select ${schema}.change_timers(${text(toJson(changes))}::json, ${now()}) as done`;
}

/** Changes one timer in this transaction, and in no other. Says whether one of its name was waiting. */
export async function changeTimer(
  session: Session,
  transaction: string,
  change: TimerChange,
): Promise<boolean> {
  const [row] = await session.query(
    `select ${session.schema}.change_timers($1::text::json, ${session.now()})::text as ended
     where pg_current_xact_id_if_assigned()::text = $2::text`,
    toJson([change]),
    transaction,
  );
  if (!row) throw notInTransaction();
  return row["ended"] === "1";
}

function toJson(changes: readonly TimerChange[]): string {
  return JSON.stringify(
    changes.map(({ name, timer }) => {
      if (!timer) return { name };
      const { message, due } = timer;
      return { name, ...toRow(message), ...("at" in due ? { at: new Date(due.at) } : due) };
    }),
  );
}
