import { between, optionalText, type Session } from "./session.js";

export async function nextExpiry(session: Session): Promise<number | undefined> {
  const { schema, now } = session;
  const [row] = await session.query(
    `select case when soonest is not null then ${between(now(), "soonest")} end as wait from least(
       (select min(expires_at) from ${schema}.inbox), (select min(expires_at) from ${schema}.sagas)
     ) as soonest`,
  );
  const wait = optionalText(row?.["wait"]);
  return wait === undefined ? undefined : Number(wait);
}
