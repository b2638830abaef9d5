import type { PauseDriver } from "@ackord/core/adapter";
import { asciiJson } from "@ackord/core/internal";
import { interval, type Session } from "./session.js";

export function pauseDriver(session: Session): PauseDriver {
  const { schema, now } = session;
  return {
    // A reason quotes an error, which may hold what a text column cannot, so it is kept as JSON.
    note: (id, { endpoint, reason, since }, lifetime) =>
      session.run(
        `insert into ${schema}.endpoint_pauses (id, endpoint, reason, since, expires_at)
         values ($1::text::uuid, $2::text, $3::text, $4::text::timestamptz, ${now()} + ${interval(lifetime)})
         on conflict (id) do update set reason = excluded.reason, expires_at = excluded.expires_at`,
        id,
        endpoint,
        asciiJson(reason),
        since.toISOString(),
      ),
    async list() {
      const rows = await session.query(
        `select endpoint, reason, round(extract(epoch from since) * 1000)::bigint::text as since_ms
         from ${schema}.endpoint_pauses where expires_at > ${now()} order by since limit 1000`,
      );
      return rows.map(({ endpoint, reason, since_ms: since }) => ({
        endpoint: endpoint as string,
        reason: JSON.parse(reason as string) as string,
        since: new Date(Number(since)),
      }));
    },
  };
}
