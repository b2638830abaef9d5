import type { ListedRow } from "@ackord/core/adapter";
import { between, type Session } from "./session.js";

export async function listRows(
  session: Session,
  after: string,
  limit: number,
  onlySetAside: boolean,
): Promise<ListedRow[]> {
  const rows = await session.query(
    `select id::text, refusals::text, ${between("written_at", session.now())} as age, envelope, error,
       (available_at = 'infinity')::text as aside
     from ${session.schema}.outbox
     where id > $1::text::bigint ${onlySetAside ? "and available_at = 'infinity'" : ""}
     order by outbox.id limit $2::text::integer`,
    after,
    String(limit),
  );
  return rows.map(({ id, refusals, age, envelope, error, aside }) => ({
    id: id as string,
    refusals: Number(refusals),
    age: Number(age),
    envelope: envelope as string,
    error: typeof error === "string" ? (JSON.parse(error) as string) : undefined,
    setAside: aside === "true",
  }));
}
