import type { Hold, HoldDriver, HoldId } from "@ackord/core/adapter";
import type { Row } from "../database.js";
import { digestOf, holdDigest } from "./begin-transaction.js";
import { between, hex, optionalText, type Session, toBuffer } from "./session.js";

export function holdDriver(session: Session): HoldDriver {
  const { schema, now } = session;
  const until = (time: string): string =>
    `ceil(greatest(0, extract(epoch from ${time} - ${now()}) * 1000))::text`;
  const columns = (): string => `endpoint, key, version::text, turn, state, blocked::text, waiting::text,
    ${between("since", now())} as age, case when due_at is not null then ${until("due_at")} end as due`;
  const firstName = (condition: string): string =>
    `(select name from ${schema}.held_messages where hold = $1::text::uuid and ${condition} order by place limit 1)`;

  return {
    async read(id, message) {
      const [row = {}] = await session.query(
        `select ${columns()}, ${firstName("true")} as first, ${firstName("is_start")} as start,
           (select name from ${schema}.held_messages where hold = $1::text::uuid and name = $2::text) as asked,
           (select key::text from ${schema}.inbox where key = $3::text::uuid) as finished
         from (select) as one left join ${schema}.holds on id = $1::text::uuid`,
        holdDigest(id),
        message?.name ?? "",
        digestOf(message?.inboxKey ?? ""),
      );
      return {
        hold: row["version"] ? toHold(row) : undefined,
        first: optionalText(row["first"]),
        firstStart: optionalText(row["start"]),
        isWaiting: Boolean(row["asked"]),
        isFinished: message !== undefined && Boolean(row["finished"]),
      };
    },

    async fetch(id, name, { messages, bytes }) {
      const rows = await session.query(
        `select name, is_start::text, ${hex("content")} as content from (
           select *, sum(octet_length(content)) over (order by place) - octet_length(content) as bytes_before from (
             select place, name, is_start, content from ${schema}.held_messages
             where hold = $1::text::uuid
               and place >= (select place from ${schema}.held_messages where hold = $1::text::uuid and name = $2::text)
             order by place limit $3::text::integer
           ) as candidates
         ) as sized where bytes_before < $4::text::bigint order by place`,
        holdDigest(id),
        name,
        String(messages),
        String(bytes),
      );
      return rows.map((row) => ({
        name: row["name"] as string,
        isStart: row["is_start"] === "true",
        content: toBuffer(row["content"]),
      }));
    },

    async write({ endpoint, key }, version, { record, add, remove }) {
      const [row] = await session.query(
        `select ${schema}.write_hold($1::text::uuid, nullif($2::text, '')::uuid, $3::text::json,
           decode(substr(nullif($4::text, ''), 2), 'base64'), ${now()})::text as written`,
        holdDigest({ endpoint, key }),
        version ?? "",
        JSON.stringify({ endpoint, key, ...record, add: add?.name, isStart: add?.isStart, remove }),
        // The sign tells an empty content from none.
        add ? `+${add.content.toString("base64")}` : "",
      );
      return row?.["written"] === "true";
    },

    async survey(endpoint, limit) {
      const [row = {}] = await session.query(
        `select count(*) filter (where blocked)::text as blocked, coalesce(sum(waiting), 0)::text as waiting,
           coalesce(sum(bytes), 0)::text as bytes,
           (array_agg(key order by due_at) filter (where due_at <= ${now()}))[1:$2::text::integer] as due,
           case when max(due_at) > ${now()} then ${until(`min(due_at) filter (where due_at > ${now()})`)} end as next
         from ${schema}.holds where endpoint = $1::text`,
        endpoint,
        String(limit),
      );
      return {
        blocked: Number(row["blocked"]),
        waiting: Number(row["waiting"]),
        bytes: Number(row["bytes"]),
        due: (row["due"] ?? []) as string[],
        nextDue: optionalNumber(row["next"]),
      };
    },

    async list({ endpoint, onlyBlocked }, after, limit) {
      const rows = await session.query(
        `select ${columns()} from ${schema}.holds
         where (endpoint, id) > ($1::text, $2::text::uuid) ${onlyBlocked ? "and blocked" : ""}
           ${endpoint === undefined ? "" : "and endpoint = $4::text"}
         order by endpoint, id limit $3::text::integer`,
        after?.endpoint ?? "",
        holdDigest(after ?? NONE),
        String(limit),
        ...(endpoint === undefined ? [] : [endpoint]),
      );
      return rows.map(toHold);
    },
  };
}

const NONE: HoldId = { endpoint: "", key: "" };

function toHold({ endpoint, key, version, turn, state, blocked, waiting, age, due }: Row): Hold {
  return {
    endpoint: endpoint as string,
    key: key as string,
    version: version as string,
    turn: turn as string,
    state: state as string,
    isBlocked: blocked === "true",
    waiting: Number(waiting),
    age: Number(age),
    dueIn: optionalNumber(due),
  };
}

function optionalNumber(value: unknown): number | undefined {
  return typeof value === "string" ? Number(value) : undefined;
}
