import type { AuditDriver, AuditRow } from "@ackord/core/adapter";
import { asciiJson } from "@ackord/core/internal";
import { TERM_COLUMNS, termHash } from "../migrations/003/audit.js";
import { interval, type Session, text } from "./session.js";

/** As most ids do. Testing for it costs a fifth of writing JSON. */
const NEEDS_NO_ESCAPE = /^[\w.:-]*$/;

/** A call that adds these rows. It has no parameter, so that it can travel with the COMMIT. */
export function addAudit(
  { schema, now }: Session,
  rows: readonly AuditRow[],
  retention: number,
  finishes: boolean,
): string {
  return `${schema}.add_audit(${text(toLines(rows))}, ${now()}, '${Math.ceil(retention)}', ${finishes})`;
}

export function auditDriver(session: Session, retention: number): AuditDriver {
  const { schema, now } = session;
  return {
    write: (rows, notes) =>
      session.run(
        `with given as (
           select id, text, ${now()} + lifetime * interval '1 millisecond' as lapses_at
           from json_to_recordset($2::text::json) as given (id uuid, text text, lifetime float8)
         ), ended as (
           delete from ${schema}.audit_gaps where id in (select id from given where text is null)
         ), noted as (
           insert into ${schema}.audit_gaps (id, note, lapses_at, expires_at)
           select id, text, lapses_at, lapses_at + ${interval(retention)} from given where text is not null
           on conflict (id) do update
           set note = excluded.note, lapses_at = excluded.lapses_at, expires_at = excluded.expires_at
         )
         select ${schema}.add_audit($1::text, ${now()}, '${Math.ceil(retention)}', false) as done`,
        toLines(rows),
        JSON.stringify(notes),
      ),

    async find(terms, limit) {
      const newest = `order by expires_at desc limit ${Math.floor(limit)}`;
      const byColumn = TERM_COLUMNS.map(
        (column) => `(select ctid as place, expires_at, record from ${schema}.audit
          where ${column} = ${termHash("term")} and expires_at > ${now()} ${newest})`,
      );
      // Each term's rows are read from its own range of an index, newest first, however many it has.
      const lines = await session.text(
        `select string_agg(record, chr(10)) from (
           select distinct on (expires_at, place) record
           from unnest(string_to_array($1::text, chr(10))) as term, lateral (${byColumn.join(" union all ")}) as found
           ${newest.replace(" limit", ", place desc limit")}
         ) as newest`,
        terms.map(toTerm).join("\n"),
      );
      return lines === "" ? [] : lines.split("\n");
    },

    async notes(limit) {
      const rows = await session.query(
        `select note, lapses_at <= ${now()} as lapsed from ${schema}.audit_gaps
         where expires_at > ${now()} order by lapses_at desc limit ${Math.floor(limit)}`,
      );
      return rows.map(({ note, lapsed }) => ({ text: note as string, hasLapsed: lapsed === true }));
    },
  };
}

function toLines(rows: readonly AuditRow[]): string {
  return rows
    .map(
      ({ flow, id, key, sagaKey, record }) =>
        `${toTerm(flow)}\t${toTerm(id)}\t${toTerm(key)}\t${toTerm(sagaKey)}\t${record}`,
    )
    .join("\n");
}

/** As JSON it has no tab or line break, and fits any encoding. Stored rows depend on this form. */
function toTerm(term: string | undefined): string {
  if (term === undefined) return "";
  return NEEDS_NO_ESCAPE.test(term) ? `"${term}"` : asciiJson(term);
}
