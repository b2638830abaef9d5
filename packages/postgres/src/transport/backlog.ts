import type { Backlog, BacklogCounts } from "@ackord/core/adapter";
import type { Connection } from "./connection.js";
import { type StoredRow, toRawMessage } from "./envelope.js";
import { ROW_JSON } from "./migrations/fragments.js";

const PAGE = { rows: 500, bytes: 8 * 2 ** 20 };

/** A delayed row, with its due time as the database writes it, and the milliseconds until then. */
type DelayedRow = readonly [row: StoredRow, due: string, delay: number];

/** A publish is routed when it is stored, so every delayed row belongs to one queue. */
export function postgresBacklog(connection: () => Connection): Backlog {
  return {
    count: (...request) => backlogOf(connection()).count(...request),
    takeDelayed: (...request) => backlogOf(connection()).takeDelayed(...request),
  };
}

function backlogOf(connection: Connection): Backlog {
  const { schema } = connection;
  const rowsIn = (state: string): string =>
    `${schema}.queue_messages where state = '${state}' and queue = (select id from ${schema}.queues where name = $1::text)`;

  const pageAfter = `concat('[', (
    select string_agg(concat('[', ${ROW_JSON}, ',', to_json(due), ',',
      greatest(0, ceil(extract(epoch from due - statement_timestamp()) * 1000)), ']'), ',' order by due, id)
    from (
      select *, sum(octet_length(body) + octet_length(envelope))
        over (order by due, id rows between unbounded preceding and 1 preceding) as bytes_before
      from (
        select * from ${rowsIn("delayed")} and (due, id) > ($2::text::timestamptz, $3::text::bigint)
        order by due, id limit ${PAGE.rows}
      ) as soonest
    ) as sized where coalesce(bytes_before, 0) < ${PAGE.bytes}
  ), ']')`;

  return {
    async count(endpoints) {
      await connection.prepare();
      const counts: BacklogCounts["endpoints"][number][] = [];
      const count = `json_build_object(
        'delayed', (select count(*) from ${rowsIn("delayed")} and due > statement_timestamp()),
        'held', (select count(*) from ${rowsIn("held")}))`;
      for (const { name } of endpoints) counts.push(await connection.ask(count, name));
      return { endpoints: counts, shared: 0 };
    },

    async takeDelayed(endpoints, take, signal) {
      await connection.prepare();
      const broker = await connection.ask<string>(`(select to_json(id) from ${schema}.queue_broker)`);
      for (const { name: endpoint } of endpoints) {
        for (let after = ["-infinity", "0"]; ;) {
          signal.throwIfAborted();
          const page = await connection.ask<DelayedRow[]>(pageAfter, endpoint, ...after);
          const last = page.at(-1);
          if (!last) break;
          const taken = await Promise.all(
            page.map(([row, , delay]) =>
              take({ message: toRawMessage(row), identity: `${broker}-${row[0]}`, endpoint, delay }),
            ),
          );
          const ids = page.filter((_, at) => taken[at]).map(([[id]]) => id);
          await connection.run(
            `delete from ${rowsIn("delayed")} and due between $2::text::timestamptz and $3::text::timestamptz
              and id = any ($4::text::bigint[])`,
            endpoint,
            after[0] as string,
            last[1],
            `{${ids.join()}}`,
          );
          after = [last[1], String(last[0][0])];
        }
      }
    },
  };
}
