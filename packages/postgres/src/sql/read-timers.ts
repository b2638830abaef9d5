import type { BrokerTimers, TimerQuery, TimerRow } from "@ackord/core/adapter";
import { between, epoch, interval, optionalText, type Session } from "./session.js";

export async function countTimers(session: Session, grace: number, limit: number): Promise<BrokerTimers[]> {
  const { schema, now } = session;
  const rows = await session.query(
    `select target::text, name, attended::text, overdue::text, first_id::text, first_name,
       ${between("first_due", now())} as lateness
     from ${schema}.count_timers(${now()}, ${interval(grace)}, $1::text::integer)
       left join ${schema}.outbox_brokers on id = target`,
    String(limit),
  );
  return rows.map(({ target, name, attended, overdue, first_id: id, first_name: first, lateness }) => ({
    id: target as string,
    name: optionalText(name) ?? `forgotten ${target as string}`,
    attended: attended === "true",
    overdue: Number(overdue),
    first: typeof id === "string" ? { id, name: first as string, lateness: Number(lateness) } : undefined,
  }));
}

export async function listTimers(
  session: Session,
  { prefix, onlyDue }: TimerQuery,
  after: Pick<TimerRow, "id" | "due"> | undefined,
  limit: number,
): Promise<TimerRow[]> {
  const { schema, now } = session;
  const rows = await session.query(
    `select id::text, name, ${epoch("due_at")} as due, (due_at <= ${now()})::text as ripe, envelope
     from ${schema}.timer_brokers() as target, lateral (
       select id, name, due_at, envelope from ${schema}.timers
       where broker = target and (due_at, id) > ($1::text::timestamptz, $2::text::bigint)
         and starts_with(name, $3::text) ${onlyDue ? `and due_at <= ${now()}` : ""}
       order by due_at, id limit $4::text::integer
     ) as timer order by due_at, timer.id limit $4::text::integer`,
    after ? new Date(after.due).toISOString() : "-infinity",
    after?.id ?? "0",
    prefix,
    String(limit),
  );
  return rows.map(({ id, name, due, ripe, envelope }) => ({
    id: id as string,
    name: name as string,
    due: Number(due),
    isDue: ripe === "true",
    envelope: envelope as string,
  }));
}
