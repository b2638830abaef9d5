import type { OutboxStatus } from "@ackord/core";
import { between, type Session } from "./session.js";

export async function countRows(session: Session): Promise<OutboxStatus> {
  const pending = "filter (where available_at < 'infinity')";
  const [row] = await session.query(
    `select count(*)::text as total, (count(*) ${pending})::text as depth,
       ${between(`min(written_at) ${pending}`, session.now())} as age
     from ${session.schema}.outbox`,
  );
  const depth = Number(row?.["depth"]);
  return { depth, oldestAge: Number(row?.["age"]), setAside: Number(row?.["total"]) - depth };
}
