import type { Claim, ClaimedRow, ClaimRequest } from "@ackord/core/adapter";
import { hashOf } from "./outbox-hash.js";
import { between, hex, interval, optionalText, type Session, toBuffer } from "./session.js";

/** JSON holds neither of these, so only a damaged envelope can. */
const BETWEEN_ROWS = "\u001e";
const BETWEEN_COLUMNS = "\u001f";

/**
 * The rows are read by a second statement. A result that outgrew the socket's buffers would keep the claim from
 * committing, and so block every relay, for as long as its client stayed frozen.
 */
export async function claimRows(
  session: Session,
  { relay, broker, lease, rows, bytes }: ClaimRequest,
): Promise<Claim> {
  const { schema, now } = session;
  const [claim] = await session.query(
    `select ids, case when due is not null then ${between(now(), "due")} end as due,
       ceil(round(extract(epoch from next_timer - ${now()})::numeric, 6) * 1000)::text as timer
     from ${schema}.fire_and_claim(
       $1::text::uuid, $2::text::bigint, ${now()}, ${interval(lease)}, $3::text::integer, $4::text::bigint
     )`,
    relay,
    hashOf(broker),
    String(rows),
    String(bytes),
  );
  const ids = optionalText(claim?.["ids"]);
  const due = optionalText(claim?.["due"]);
  const timer = optionalText(claim?.["timer"]);
  const next = timer !== undefined && { nextTimer: Number(timer) };
  if (ids === undefined) return { rows: [], nextDue: due === undefined ? undefined : Number(due), ...next };

  const claimed = await session.text(
    `select string_agg(concat_ws(chr(31), id, coalesce(lane::text, ''), refusals,
       date_part('epoch', ${now()} - written_at), ${hex("body")}, replace(envelope, chr(30), ' ')), chr(30))
     from (select * from ${schema}.outbox where id = any ($1::text::bigint[]) order by id) as claimed`,
    ids,
  );
  return { nextDue: undefined, rows: claimed === "" ? [] : claimed.split(BETWEEN_ROWS).map(toRow) };
}

function toRow(text: string): ClaimedRow {
  const [id = "", lane, refusals, seconds, body, ...envelope] = text.split(BETWEEN_COLUMNS);
  return {
    id,
    lane: lane || undefined,
    refusals: Number(refusals),
    age: Math.max(0, Math.floor(Math.round(Number(seconds) * 1e6) / 1e3)),
    envelope: envelope.join(BETWEEN_COLUMNS),
    body: toBuffer(body),
  };
}
