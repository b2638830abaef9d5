import type { ListedRow, RowQuery } from "@ackord/core/adapter";
import { arrayOf, between, type Session } from "./session.js";

export async function listRows(
  session: Session,
  { setAside, failing, rows: ids, newestFirst }: RowQuery,
  after: string | undefined,
  limit: number,
): Promise<ListedRow[]> {
  const [beyond, direction, start] = newestFirst ? ["<", "desc", "9223372036854775807"] : [">", "asc", "0"];
  const conditions = [
    `id ${beyond} $1::text::bigint`,
    setAside && "available_at = 'infinity'",
    failing && "(available_at = 'infinity' or error is not null)",
    ids && "id = any ($3::text::bigint[])",
  ];
  // `xmin` names the transaction that last wrote the row.
  const rows = await session.query(
    `select id::text, refusals::text, ${between("written_at", session.now())} as age, envelope, error,
       (available_at = 'infinity')::text as aside, xmin::text as version
     from ${session.schema}.outbox where ${conditions.filter(Boolean).join(" and ")}
     order by outbox.id ${direction} limit $2::text::integer`,
    after ?? start,
    String(limit),
    ...(ids ? [arrayOf(ids)] : []),
  );
  return rows.map(({ id, refusals, age, envelope, error, aside, version }) => ({
    id: id as string,
    refusals: Number(refusals),
    age: Number(age),
    envelope: envelope as string,
    error: typeof error === "string" ? (JSON.parse(error) as string) : undefined,
    setAside: aside === "true",
    version: version as string,
  }));
}
