import { grantLikeOutbox } from "./fragments.js";

/** The columns by which a record is found. Each holds {@link termHash} of a term. */
export const TERM_COLUMNS = ["flow", "id", "key", "saga_key"] as const;

/** A hash keeps the indexes small. Partitioned tables rely on this one, so PostgreSQL does not change it. */
export function termHash(term: string): string {
  return `hashtextextended(${term}, 0)`;
}

/** What happened to messages, and the notes that say where records are missing. */
export function audit(schema: string): string {
  const terms = TERM_COLUMNS.map((_, at) => termHash(`nullif(split_part(line, chr(9), ${at + 1}), '')`));
  return `
create table ${schema}.audit (
  expires_at timestamptz not null,
  flow bigint not null,
  id bigint,
  key bigint,
  saga_key bigint,
  record text not null
);
create index audit_by_expiry on ${schema}.audit (expires_at);
create index audit_by_flow on ${schema}.audit (flow, expires_at);
${TERM_COLUMNS.slice(1)
  .map(
    (column) =>
      `create index audit_by_${column} on ${schema}.audit (${column}, expires_at) where ${column} is not null;`,
  )
  .join("\n")}

create table ${schema}.audit_gaps (
  id uuid primary key,
  note text not null,
  lapses_at timestamptz not null,
  expires_at timestamptz not null
);
${grantLikeOutbox(schema, "audit", "audit_gaps")}

-- Each line is a row's terms and its record, between tabs. With "finishes", it also lets its transaction commit.
create function ${schema}.add_audit(lines text, moment timestamptz, retention float8, finishes boolean) returns integer
language plpgsql as $body$
declare
  expiry timestamptz := moment + retention * interval '1 millisecond';
begin
  if finishes then execute 'close ackord_transaction'; end if;
  insert into ${schema}.audit
  select expiry, ${terms.join(",\n    ")},
    split_part(line, chr(9), ${terms.length + 1})
  from unnest(string_to_array(lines, chr(10))) as line;
  return 0;
end $body$;
`;
}
