import { FIXED_PLANS, ROW_JSON } from "./fragments.js";

/** Reads, removes and counts an endpoint's messages for an operator. */
export function parked(schema: string): string {
  const messages = `${schema}.queue_messages`;
  const isParked = "state = 'parked' and queue = target";
  // The ids are those of one batch, in order. The bounds keep the planner from reading every parked row.
  const isGiven = "id = any (ids) and id between ids[1] and ids[cardinality(ids)]";
  return `
create function ${schema}.queue_read_parked(target integer, after bigint, last bigint) returns text
${FIXED_PLANS} as $body$
begin
  return concat('{"rows":[', (
    select string_agg(${ROW_JSON}, ',' order by id) from (
      select *, sum(octet_length(body) + octet_length(envelope))
        over (order by id rows between unbounded preceding and 1 preceding) as bytes_before
      from (select * from ${messages} where ${isParked} and id > after and id <= last order by id limit 500) as oldest
    ) as sized where coalesce(bytes_before, 0) < 8388608
  ), ']}');
end $body$;

-- Keeps two replays from sending one message twice. Readers still see it.
create function ${schema}.queue_claim_parked(lease bigint, target integer, ids bigint[]) returns text
${FIXED_PLANS} as $body$
declare
  claimed bigint[];
begin
  perform pg_advisory_xact_lock(1633905521, hashtext($name$${schema}$name$ || target));
  with changed as (
    update ${messages} m set holder = lease where ${isParked} and ${isGiven} and not exists (
      select from ${schema}.queue_leases l where l.id = m.holder and l.expires_at > statement_timestamp()
    ) returning id
  )
  select array_agg(id) into claimed from changed;
  return json_build_object('claimed', coalesce(claimed, '{}'));
end $body$;

create function ${schema}.queue_remove_parked(target integer, ids bigint[]) returns text ${FIXED_PLANS} as $body$
begin
  delete from ${messages} where ${isParked} and ${isGiven};
  return '{}';
end $body$;

create function ${schema}.queue_counts(queue_name text) returns text ${FIXED_PLANS} as $body$
declare
  target integer := (select id from ${schema}.queues where name = queue_name);
begin
  return case when target is null then 'null' else json_strip_nulls(json_build_object(
    'waiting', (select count(*) from ${messages} where state = 'ready' and queue = target)
      + (select count(*) from ${messages} where state = 'delayed' and queue = target and due <= statement_timestamp()),
    'parked', (select count(*) from ${messages} where ${isParked}),
    'consumers', (
      select count(*) from ${schema}.queue_leases
      where queue = target and receiving and expires_at > statement_timestamp()
    ),
    'oldestHeld', (
      select id || '.' || deliveries from ${messages} where state = 'held' and queue = target order by id limit 1
    )
  )) end;
end $body$;
`;
}
