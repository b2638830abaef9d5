import { hashOf } from "./outbox-hash.js";
import { countChanged, interval, type Session } from "./session.js";

export async function listBrokers(session: Session): Promise<string[]> {
  const rows = await session.query(`select name from ${session.schema}.outbox_brokers order by rank`);
  return rows.map(({ name }) => name as string);
}

export async function enrolBroker(session: Session, name: string, transient: boolean): Promise<void> {
  await session.query(
    `select ${session.schema}.enrol_broker($1::text::bigint, $2::text, ${transient}, ${session.now()}) as done`,
    hashOf(name),
    name,
  );
}

export async function attend(
  session: Session,
  relay: string,
  broker: string,
  duration: number,
): Promise<void> {
  const relays = `${session.schema}.outbox_relays`;
  if (duration === 0) {
    await countChanged(session, `delete from ${relays} where relay = $1::text::uuid`, relay);
    return;
  }
  await countChanged(
    session,
    `insert into ${relays} values ($1::text::uuid, $2::text::bigint, ${session.now()} + ${interval(duration)})
     on conflict (relay) do update set broker = excluded.broker, expires_at = excluded.expires_at`,
    relay,
    hashOf(broker),
  );
}

export async function adoptRows(session: Session, id: string, broker: string): Promise<number> {
  const text = `select ${session.schema}.adopt_rows($1::text::bigint, $2::text::bigint)::text as count`;
  const [row] = await session.query(text, id, hashOf(broker));
  return Number(row?.["count"]);
}
