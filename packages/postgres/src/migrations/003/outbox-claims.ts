import { BY_INDEX, LONG_AGO, outboxOid, SEES_LATEST, takeTurn } from "./fragments.js";

/**
 * A claim reads upwards from two floors, one in ids and one in time. So it passes a waiting or deleted row once,
 * and not at every claim. A row that it passes because its lane is busy is reached later from the lane's head.
 * A row that is set aside counts as a head whose time never comes.
 */
export function outboxClaims(schema: string): string {
  const heads = (lane: string): string => `${schema}.outbox as head
    where head.lane = ${lane} and head.broker + 0 = any (sources)
      and head.available_at > '-infinity'`;
  return `
-- Ids are not in commit order. They are settled once the transactions that were writing when they were seen have ended.
-- One that holds up many rows becomes a straggler: claims go on without it, and go back once, when it has ended.
create function ${schema}.settle_ids(inout floors ${schema}.outbox_floors, newest bigint) language plpgsql as $body$
declare
  writing text[];
  awaited xid8[];
begin
  -- Reading the server's locks is not worth it for a few rows.
  if floors.mark = floors.settled and newest < floors.settled + 32 then return; end if;
  select coalesce(array_agg(name), '{}'), array_agg(xid) filter (where name = any (floors.writers || 'prepared'::text))
  into writing, awaited from (
    select case when pid is null then 'prepared' else virtualtransaction end as name,
      array_agg(transactionid::text) filter (where mode = 'ExclusiveLock') as own_xids
    from pg_locks where pid is distinct from pg_backend_pid() group by pid, virtualtransaction
    having bool_or(relation = ${outboxOid(schema)} and mode = 'RowExclusiveLock'
      and database = (select oid from pg_database where datname = current_database()))
  ) as writer left join pg_snapshot_xip(pg_current_snapshot()) as xid
    on (xid::text::numeric % 4294967296)::text = any (own_xids)
  where xid is null or xid <> all (floors.stragglers);
  if awaited is not null then
    if newest < floors.settled + 64 or array_position(awaited, null) is not null then return; end if;
    floors.stragglers := floors.stragglers || awaited;
    floors.straggler_floors := floors.straggler_floors || array_fill(floors.settled, array[cardinality(awaited)]);
  end if;
  floors.settled := floors.mark;
  floors.mark := greatest(floors.mark, newest);
  floors.writers := writing;
  if writing = '{}' then floors.settled := floors.mark; end if;
end $body$;

-- Goes back for the rows of stragglers that have ended. It asks a snapshot, since a transaction's locks outlast its commit.
create function ${schema}.collect_stragglers(inout floors ${schema}.outbox_floors) language plpgsql as $body$
begin
  select least(floors.examined, min(below) filter (where has_ended)),
    coalesce(array_agg(xid) filter (where not has_ended), '{}'), coalesce(array_agg(below) filter (where not has_ended), '{}')
  into floors.examined, floors.stragglers, floors.straggler_floors
  from unnest(floors.stragglers, floors.straggler_floors) as straggler (xid, below),
    pg_visible_in_snapshot(xid, pg_current_snapshot()) as has_ended;
end $body$;

-- Finds new rows that have no lane, and the first of each lane that has no head. Other snapshots see more rows, but
-- none that comes before one of its lane with an id up to newest.
create function ${schema}.find_new_rows(
  sources bigint[], since timestamptz, newest bigint, wanted integer,
  inout reached bigint, out ids bigint[], out lanes bigint[]
) ${BY_INDEX} as $body$
begin
  ids := '{}';
  lanes := '{}';
  while reached < newest and cardinality(ids) < wanted loop
    with seen as materialized (
      select id, lane from unnest(sources) as source, lateral (
        select id, lane from ${schema}.outbox
        where broker = source and available_at = '-infinity' and id + 0 > reached and id + 0 <= newest
        order by id + 0 limit 500
      ) as each_source order by id limit 500
    ), firsts as materialized (
      select min(id) as id, lane from seen group by lane, case when lane is null then id end
    )
    select coalesce((select max(id) from seen), newest), ids || array_agg(id), lanes || array_agg(lane)
    into reached, ids, lanes from firsts
    where lane is null or (array_position(lanes, lane) is null
      and not exists (select from ${heads("firsts.lane")} and head.available_at >= since));
  end loop;
end $body$;

-- Finds the rows with no lane, and the heads of lanes, whose lease or back-off has ended.
create function ${schema}.find_due_rows(
  sources bigint[], since timestamptz, moment timestamptz, wanted integer, out ids bigint[], out lanes bigint[]
) ${BY_INDEX} as $body$
begin
  select array_agg(coalesce(id, (select min(head.id + 0) from ${heads("due.lane")} and head.available_at >= since))),
    array_agg(lane)
  into ids, lanes from (
    select distinct case when lane is null then id end as id, lane from unnest(sources) as source, lateral (
      select id, lane from ${schema}.outbox
      where broker = source and available_at between since and moment
        and (lane is null or not exists (select from ${heads("outbox.lane")} and head.available_at > moment))
      order by available_at, id + 0 limit wanted
    ) as each_source
  ) as due;
end $body$;

-- Takes the oldest of these rows. A lane sends one row at a time, so the lanes share what room is left equally.
create function ${schema}.choose_rows(
  sources bigint[], ids bigint[], lanes bigint[], max_rows integer, max_bytes bigint
) returns bigint[] ${BY_INDEX} as $body$
begin
  return (
    with firsts as materialized (
      select id, lane from unnest(ids, lanes) as candidate (id, lane) order by id limit max_rows
    ), offered as (
      select id, 1 as place, (
        select octet_length(body) + octet_length(envelope) from ${schema}.outbox where outbox.id = firsts.id
      ) as size from firsts where lane is null
      union all
      select queued.id, row_number() over (partition by firsts.lane order by queued.id), size from firsts, lateral (
        select id, octet_length(body) + octet_length(envelope) as size from ${schema}.outbox
        where lane + 0 = firsts.lane and id + 0 >= firsts.id and broker + 0 = any (sources)
          and nullif(available_at, 'infinity') is not null
        order by id + 0 limit (select 1 + ceil((max_rows - count(*)) / greatest(count(lane), 1)::float8) from firsts)
      ) as queued where firsts.lane is not null
    )
    select array_agg(id) from (
      select id, sum(size) over (order by place, id) - size as bytes_before from offered order by place, id limit max_rows
    ) as sized where bytes_before < max_bytes
  );
end $body$;

-- A crash may undo a claim, which only repeats a send.
create function ${schema}.claim_outbox(
  claimant uuid, target bigint, moment timestamptz, lease interval, max_rows integer, max_bytes bigint,
  out ids text, out due timestamptz
) ${BY_INDEX} as $body$
declare
  pages bigint := ${schema}.outbox_bytes() / 8192;
  sources bigint[];
  was ${schema}.outbox_floors;
  floors ${schema}.outbox_floors;
  is_full_pass boolean;
  newest bigint;
  first_due timestamptz;
  fresh record;
  ended record;
  chosen bigint[];
begin
  perform set_config('synchronous_commit', 'off', true);
  ${takeTurn(schema)};
  sources := ${schema}.outbox_sources(target);
  select * into was from ${schema}.outbox_floors where broker = target and ${SEES_LATEST} order by turn desc limit 1;
  floors := was;
  if was.turn is null then floors := row(target, 0, 0, 0, 0, '{}', moment, '-infinity', '-infinity', '{}', '{}'); end if;
  -- A full pass finds rows that were edited by hand. It is as rare as the table is large, and follows a clock that was set back.
  is_full_pass := floors.since > moment + interval '1 minute'
    or floors.full_pass_at < moment - least(greatest(pages, 100), 30000) * interval '10 milliseconds';
  if is_full_pass then
    floors.examined := 0;
    floors.since := ${LONG_AGO};
    floors.full_pass_at := moment;
  end if;
  moment := greatest(moment, floors.since);

  select coalesce(max(id), 0) into newest from unnest(sources) as source, lateral (
    select id from ${schema}.outbox where broker = source and available_at = '-infinity' and id + 0 > floors.examined
    order by id + 0 desc limit 1
  ) as each_source;
  floors := ${schema}.settle_ids(floors, newest);
  if floors.stragglers <> '{}' then
    newest := greatest(newest, floors.examined);
    floors := ${schema}.collect_stragglers(floors);
  end if;
  fresh := ${schema}.find_new_rows(sources, floors.since, newest, max_rows, floors.examined);
  select min(available_at) into first_due from unnest(sources) as source, lateral (
    select available_at from ${schema}.outbox
    where broker = source and available_at between floors.since and moment order by available_at limit 1
  ) as each_source;
  ended := ${schema}.find_due_rows(case when first_due is not null then sources end, floors.since, moment, max_rows);
  if cardinality(fresh.ids || ended.ids) > 0 then
    chosen := ${schema}.choose_rows(sources, fresh.ids || ended.ids, fresh.lanes || ended.lanes, max_rows, max_bytes);
    update ${schema}.outbox set broker = target, relay = claimant, available_at = case
      when lane is null or id = any (fresh.ids) or id = any (ended.ids) then moment + lease else '-infinity' end
    where id = any (chosen);
    ids := chosen::text;
    floors.leased_until := moment + lease;
  else
    select min(available_at) into due from unnest(sources) as source, lateral (
      select available_at from ${schema}.outbox
      where broker = source and available_at > moment and available_at < 'infinity' order by available_at limit 1
    ) as each_source;
  end if;

  floors.examined := least(floors.settled, fresh.reached, (
    select min(id) - 1 from (select unnest(fresh.ids) except select unnest(chosen)) as left_over (id)
  ));
  -- An idle outbox is not written to.
  if not ${SEES_LATEST} or (case when is_full_pass then pages < 100 and chosen is null
    else floors = was and floors.leased_until < floors.since end) then return; end if;
  -- A relay of release 0.2 hands no lane on, so nothing may be passed while one holds rows. Its claim
  -- deletes the floors, which makes every claim a full pass until then.
  if is_full_pass and 0 = any (sources) and exists (
    select from ${schema}.outbox
    where broker = 0 and available_at between floors.since and moment + interval '5 seconds' and relay is not null
  ) then return; end if;
  floors.since := coalesce(first_due, moment);
  delete from ${schema}.outbox_floors where broker = target and turn = was.turn;
  floors.turn := floors.turn + 1;
  insert into ${schema}.outbox_floors select (floors).*;
end $body$;

-- Release 0.2 calls this. It knows nothing of brokers and addresses, so it gets only rows that name none.
create or replace function ${schema}.claim_rows(
  claimant uuid, moment timestamptz, lease interval, max_rows integer, max_bytes bigint,
  out ids text, out due timestamptz
) ${BY_INDEX} as $body$
declare
  sources bigint[];
  chosen bigint[];
begin
  perform set_config('synchronous_commit', 'off', true);
  ${takeTurn(schema)};
  sources := array(select id from ${schema}.outbox_brokers where 0 = any (${schema}.outbox_sources(id))) || 0::bigint;
  select array_agg(id) into chosen from (
    select id, sum(size) over (order by id) - size as bytes_before from (
      select id, octet_length(body) + octet_length(envelope) as size from ${schema}.outbox
      where broker + 0 = 0 and available_at <= moment and (lane is null or lane not in (
        select lane from ${schema}.outbox
        where broker = any (sources) and lane is not null and available_at < 'infinity'
          and (broker <> 0 or available_at > moment)
      ))
      order by id limit max_rows
    ) as oldest
  ) as sized where bytes_before < max_bytes;
  if chosen is null then
    select min(available_at) into due from ${schema}.outbox
    where broker = 0 and available_at > moment and available_at < 'infinity';
  else
    update ${schema}.outbox set relay = claimant, available_at = moment + lease where id = any (chosen);
    delete from ${schema}.outbox_floors;
    ids := chosen::text;
  end if;
end $body$;
`;
}
