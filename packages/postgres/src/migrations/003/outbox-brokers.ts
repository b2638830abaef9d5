import { BY_INDEX, LONG_AGO, outboxOid, takeTurn } from "./fragments.js";

/** Which brokers there are, which of them have a bus, and whose rows are whose. */
export function outboxBrokers(schema: string): string {
  return `
-- The values of outbox.broker that a broker's buses relay. Rows that name none go to the first lasting broker that
-- was enrolled, and to a transient one only in a database that knows no other kind.
create function ${schema}.outbox_sources(target bigint) returns bigint[] language plpgsql as $body$
begin
  if target = coalesce((select id from ${schema}.outbox_brokers where not transient order by rank limit 1), target) then
    return array[target, 0];
  end if;
  return array[target];
end $body$;

-- Enrolments take turns, so that ranks are in commit order. Transient brokers that have left nothing are forgotten.
create function ${schema}.enrol_broker(target bigint, its_name text, is_transient boolean, moment timestamptz)
returns integer ${BY_INDEX} as $body$
begin
  ${takeTurn(schema)};
  delete from ${schema}.outbox_relays where expires_at < moment - interval '1 day';
  delete from ${schema}.outbox_brokers as known
  where transient and rank < (select max(rank) - 100 from ${schema}.outbox_brokers)
    and not exists (select from ${schema}.outbox_relays where broker = known.id)
    and not exists (select from ${schema}.outbox where broker = known.id)
    and not exists (select from ${schema}.timers where broker = known.id);
  insert into ${schema}.outbox_brokers (id, name, transient)
  select target, its_name, is_transient where not exists (select from ${schema}.outbox_brokers where id = target)
  on conflict do nothing;
  delete from ${schema}.outbox_floors;
  return 0;
end $body$;

create function ${schema}.outbox_bytes() returns bigint language plpgsql as $body$
begin
  return pg_relation_size(${outboxOid(schema)});
end $body$;

-- It reads only an index, where vacuum has been.
create function ${schema}.count_rows(moment timestamptz)
returns table (broker bigint, depth bigint, set_aside bigint, oldest timestamptz, attended boolean)
${BY_INDEX} as $body$
#variable_conflict use_column
begin
  return query
  select broker, depth, total - depth, (select written_at from ${schema}.outbox where id = first_id), exists (
    select from ${schema}.outbox_relays as bus
    where expires_at > moment and counted.broker = any (${schema}.outbox_sources(bus.broker))
  ) from (
    select broker, count(*) as total, count(*) filter (where available_at < 'infinity') as depth,
      min(id) filter (where available_at < 'infinity') as first_id
    from ${schema}.outbox group by broker
  ) as counted;
end $body$;

-- The first row of each lane becomes a head, so that it goes before any later row that the new broker has.
create function ${schema}.adopt_rows(source bigint, target bigint) returns integer language plpgsql as $body$
declare
  changed integer;
  timers integer;
begin
  -- Before the turn, since it may wait for a transaction that has changed a timer.
  update ${schema}.timers set broker = target where broker = source;
  get diagnostics timers = row_count;
  ${takeTurn(schema)};
  update ${schema}.outbox set broker = target, relay = null, available_at = case
    when available_at = 'infinity' then available_at
    when lane is not null and id = first_id then ${LONG_AGO}
    else '-infinity' end
  from (
    select id as row_id, min(id) filter (where available_at < 'infinity') over (partition by lane) as first_id
    from ${schema}.outbox where broker = source
  ) as adopted where id = row_id;
  get diagnostics changed = row_count;
  delete from ${schema}.outbox_floors;
  return changed + timers;
end $body$;
`;
}
