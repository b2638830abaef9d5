import type { Claim, ClaimRequest } from "@ackord/core/adapter";
import { hashOf } from "./outbox-hash.js";
import { between, hex, interval, optionalText, type Session, toBuffer } from "./session.js";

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

  const claimed = await session.query(
    `select id::text, lane::text, refusals::text, ${between("written_at", now())} as age, envelope,
       ${hex("body")} as body
     from ${schema}.outbox where id = any ($1::text::bigint[]) order by outbox.id`,
    ids,
  );
  return {
    nextDue: undefined,
    ...next,
    rows: claimed.map(({ id, lane, refusals, age, envelope, body }) => ({
      id: id as string,
      lane: optionalText(lane),
      refusals: Number(refusals),
      age: Number(age),
      envelope: envelope as string,
      body: toBuffer(body),
    })),
  };
}
