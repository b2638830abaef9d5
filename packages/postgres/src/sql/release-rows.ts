import type { RowRelease } from "@ackord/core/adapter";
import { asciiJson } from "@ackord/core/internal";
import type { Session } from "./session.js";

export async function releaseRows(
  session: Session,
  relay: string,
  rows: readonly RowRelease[],
): Promise<void> {
  // An error may quote anything. As JSON in ASCII, it suits text in every encoding that a database can have.
  const escaped = rows.map((row) => ({ ...row, error: row.error && asciiJson(row.error) }));
  await session.query(
    `select ${session.schema}.release_rows($1::text::uuid, $2::text::json, ${session.now()}) as done`,
    relay,
    JSON.stringify(escaped),
  );
}
