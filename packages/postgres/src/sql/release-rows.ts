import { asciiJson, type RowRelease } from "@ackord/core/adapter";
import { countChanged, interval, type Session } from "./session.js";

export async function releaseRows(
  session: Session,
  relay: string,
  rows: readonly RowRelease[],
): Promise<void> {
  // An error may quote anything. As JSON in ASCII, it suits text in every encoding that a database can have.
  const escaped = rows.map((row) => ({ ...row, error: row.error && asciiJson(row.error) }));
  await countChanged(
    session,
    `update ${session.schema}.outbox
     set relay = null, refusals = released.refusals, error = coalesce(released.error, outbox.error),
       available_at = coalesce(${session.now()} + released.delay * ${interval(1)}, 'infinity')
     from json_to_recordset($1::text::json) as released (id bigint, delay float8, refusals integer, error text)
     where outbox.id = released.id and relay = $2::text::uuid`,
    JSON.stringify(escaped),
    relay,
  );
}
