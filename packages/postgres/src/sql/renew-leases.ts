import { arrayOf, countChanged, interval, type Session } from "./session.js";

/** The head of a lane holds the lease for the rows behind it. */
export async function renewLeases(
  session: Session,
  relay: string,
  ids: readonly string[],
  lease: number,
): Promise<void> {
  await countChanged(
    session,
    `update ${session.schema}.outbox set available_at = greatest(available_at, ${session.now()} + ${interval(lease)})
     where id = any ($1::text::bigint[]) and relay = $2::text::uuid and isfinite(available_at)`,
    arrayOf(ids),
    relay,
  );
}
