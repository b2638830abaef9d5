import { arrayOf, type Session } from "./session.js";

/** It does not wait for the disk, since a crash that undoes it only repeats a send. */
export async function completeRows(session: Session, relay: string, ids: readonly string[]): Promise<void> {
  await session.query(
    `with sent as (
       delete from ${session.schema}.outbox where id = any ($1::text::bigint[]) and relay = $2::text::uuid
     )
     select set_config('synchronous_commit', 'off', true) as done`,
    arrayOf(ids),
    relay,
  );
}
