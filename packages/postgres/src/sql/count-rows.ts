import type { OutboxCount } from "@ackord/core/adapter";
import { between, optionalText, type Session } from "./session.js";

export async function countRows(session: Session): Promise<OutboxCount> {
  const { schema, now } = session;
  // The outer join gives an empty outbox a row for its size.
  const rows = await session.query(
    `select bytes::text, broker::text, name, depth::text, set_aside::text as aside, attended::text,
       ${between("oldest", now())} as age
     from ${schema}.outbox_bytes() as bytes
       left join ${schema}.count_rows(${now()}) on true left join ${schema}.outbox_brokers on id = broker`,
  );
  return {
    bytes: Number(rows[0]?.["bytes"]),
    brokers: rows
      .filter(({ broker }) => broker !== null)
      .map(({ broker, name, depth, age, aside, attended }) => ({
        id: broker as string,
        name: broker === "0" ? undefined : (optionalText(name) ?? `forgotten ${broker as string}`),
        depth: Number(depth),
        oldestAge: Number(age),
        setAside: Number(aside),
        attended: attended === "true",
      })),
  };
}
