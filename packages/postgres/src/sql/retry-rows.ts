import type { RowVersions } from "@ackord/core/adapter";
import { arrayOf, type Session } from "./session.js";

export async function retryRows(
  session: Session,
  ids: readonly string[],
  versions: RowVersions = {},
): Promise<number> {
  const text = `select ${session.schema}.retry_rows($1::text::bigint[], $2::text::jsonb)::text as count`;
  const [row] = await session.query(text, arrayOf(ids), JSON.stringify(versions));
  return Number(row?.["count"]);
}
