import { BY_INDEX, grantLikeOutbox, takeTurn } from "./fragments.js";

/** Timers have a table of their own, so that those which are not due cost the outbox's claims and counts nothing. */
export function timers(schema: string): string {
  return `
create table ${schema}.timers (
  name text collate "C" primary key,
  id bigint generated always as identity,
  broker bigint not null,
  -- In whole milliseconds.
  due_at timestamptz not null,
  -- These three become those of an outbox row.
  lane bigint,
  envelope text not null,
  body bytea not null
) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 5000);
create index timers_by_time on ${schema}.timers (broker, due_at, id);
${grantLikeOutbox(schema, "timers")}

-- Gives how many of the names had a timer. Names are taken in one order, so that two calls never wait for each other.
create function ${schema}.change_timers(changes json, moment timestamptz) returns integer ${BY_INDEX} as $body$
declare
  wanted record;
  ended integer := 0;
begin
  for wanted in
    select name, only_id, broker, lane, envelope, decode(body, 'base64') as body, coalesce(
      at, date_trunc('milliseconds', moment + interval '999 microseconds') + delay * interval '1 millisecond'
    ) as due_at
    from json_to_recordset(changes)
      as each_change (
        name text, only_id bigint, broker bigint, lane bigint, envelope text, body text, at timestamptz, delay float8
      )
    order by name collate "C"
  loop
    if wanted.envelope is null then
      delete from ${schema}.timers where name = wanted.name and id = coalesce(wanted.only_id, id);
    else
      update ${schema}.timers set (id, broker, due_at, lane, envelope, body)
        = (default, wanted.broker, wanted.due_at, wanted.lane, wanted.envelope, wanted.body)
      where name = wanted.name;
    end if;
    if found then
      ended := ended + 1;
    elsif wanted.envelope is not null then
      insert into ${schema}.timers (name, broker, due_at, lane, envelope, body)
      values (wanted.name, wanted.broker, wanted.due_at, wanted.lane, wanted.envelope, wanted.body)
      on conflict (name) do update set (id, broker, due_at, lane, envelope, body)
        = (default, excluded.broker, excluded.due_at, excluded.lane, excluded.envelope, excluded.body);
    end if;
  end loop;
  return ended;
end $body$;

-- A row joins a lane only under the lane's lock. Waiting for one would let any writer stop every relay, so a timer
-- whose lane is being written goes with none.
create function ${schema}.fire_timers(target bigint, moment timestamptz, max_rows integer, max_bytes bigint)
returns integer ${BY_INDEX} as $body$
declare
  chosen tid[];
  lanes bigint[];
begin
  select array_agg(place), array_agg(distinct lane) filter (where lane is not null) into chosen, lanes from (
    select place, lane, sum(size) over (order by due_at, id) - size as bytes_before from (
      select ctid as place, id, due_at, lane, octet_length(body) + octet_length(envelope) as size from ${schema}.timers
      where broker = target and due_at <= moment order by due_at, id limit max_rows for update skip locked
    ) as ripe
  ) as sized where bytes_before < max_bytes;
  if chosen is null then return 0; end if;
  lanes := array(select lane from unnest(lanes) as lane where pg_try_advisory_xact_lock(lane));
  with fired as (delete from ${schema}.timers where ctid = any (chosen) returning *)
  insert into ${schema}.outbox (broker, lane, written_at, envelope, body)
  select broker, case when lane = any (lanes) then lane end, moment, envelope, body from fired order by due_at, id;
  return cardinality(chosen);
end $body$;

-- Unlike a claim, a firing waits for the disk. If a crash undid it, a timer that had run could still be cancelled.
create function ${schema}.fire_and_claim(
  claimant uuid, target bigint, moment timestamptz, lease interval, max_rows integer, max_bytes bigint,
  out ids text, out due timestamptz, out next_timer timestamptz
) ${BY_INDEX} as $body$
declare
  durability text := current_setting('synchronous_commit');
  fired integer := 0;
begin
  ${takeTurn(schema)};
  select due_at into next_timer from ${schema}.timers where broker = target order by due_at limit 1;
  if next_timer <= moment then
    fired := ${schema}.fire_timers(target, moment, max_rows, max_bytes);
    select due_at into next_timer from ${schema}.timers where broker = target and due_at > moment order by due_at limit 1;
  end if;
  select claimed.ids, claimed.due into ids, due
  from ${schema}.claim_outbox(claimant, target, moment, lease, max_rows, max_bytes) as claimed;
  if fired > 0 then
    perform set_config('synchronous_commit', durability, true);
    -- More may be due. With rows to send, the relay claims again anyway.
    if ids is null then next_timer := moment; end if;
  end if;
end $body$;

-- It reads one entry of the index for each broker.
create function ${schema}.timer_brokers() returns setof bigint ${BY_INDEX} as $body$
declare
  found_broker bigint := (select min(broker) from ${schema}.timers);
begin
  while found_broker is not null loop
    return next found_broker;
    found_broker := (select min(broker) from ${schema}.timers where broker > found_broker);
  end loop;
end $body$;

create function ${schema}.count_timers(moment timestamptz, grace interval, most integer)
returns table (target bigint, attended boolean, overdue bigint, first_id bigint, first_name text, first_due timestamptz)
${BY_INDEX} as $body$
begin
  return query
  with present as (select broker from ${schema}.outbox_relays where expires_at > moment)
  select known.broker, known.broker in (table present), (
    select count(*) from (
      select from ${schema}.timers where broker = known.broker and due_at < moment - grace limit most
    ) as late
  ), soonest.id, soonest.name collate "default", soonest.due_at
  from (table present union select ${schema}.timer_brokers()) as known left join lateral (
    select id, name, due_at from ${schema}.timers where broker = known.broker order by due_at, id limit 1
  ) as soonest on true;
end $body$;
`;
}
