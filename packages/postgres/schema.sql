-- What the migrations give, for reading. test/resulting-schema.postgres.test.ts writes it.

CREATE TABLE ackord.ackord_migrations (
  version integer NOT NULL,
  PRIMARY KEY (version)
);

CREATE TABLE ackord.audit (
  expires_at timestamp with time zone NOT NULL,
  flow bigint NOT NULL,
  id bigint,
  key bigint,
  saga_key bigint,
  record text NOT NULL
);

CREATE INDEX audit_by_expiry ON ackord.audit USING btree (expires_at);

CREATE INDEX audit_by_flow ON ackord.audit USING btree (flow, expires_at);

CREATE INDEX audit_by_id ON ackord.audit USING btree (id, expires_at) WHERE (id IS NOT NULL);

CREATE INDEX audit_by_key ON ackord.audit USING btree (key, expires_at) WHERE (key IS NOT NULL);

CREATE INDEX audit_by_saga_key ON ackord.audit USING btree (saga_key, expires_at) WHERE (saga_key IS NOT NULL);

CREATE TABLE ackord.audit_gaps (
  id uuid NOT NULL,
  note text NOT NULL,
  lapses_at timestamp with time zone NOT NULL,
  expires_at timestamp with time zone NOT NULL,
  PRIMARY KEY (id)
);

CREATE TABLE ackord.bodies (
  key uuid NOT NULL,
  stored_at timestamp with time zone NOT NULL,
  body bytea NOT NULL,
  PRIMARY KEY (key)
);

CREATE INDEX bodies_by_age ON ackord.bodies USING btree (stored_at);

CREATE TABLE ackord.endpoint_pauses (
  id uuid NOT NULL,
  endpoint text NOT NULL,
  reason text NOT NULL,
  since timestamp with time zone NOT NULL,
  expires_at timestamp with time zone NOT NULL,
  PRIMARY KEY (id)
);

CREATE TABLE ackord.held_messages (
  hold uuid NOT NULL,
  place bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
  name text NOT NULL,
  is_start boolean NOT NULL,
  content bytea NOT NULL,
  FOREIGN KEY (hold) REFERENCES ackord.holds(id),
  PRIMARY KEY (hold, place),
  UNIQUE (hold, name)
);

CREATE INDEX held_starts ON ackord.held_messages USING btree (hold, place) WHERE is_start;

CREATE UNIQUE INDEX held_messages_hold_name_key ON ackord.held_messages USING btree (hold, name);

CREATE TABLE ackord.holds (
  id uuid NOT NULL,
  endpoint text COLLATE "C" NOT NULL,
  key text NOT NULL,
  version uuid NOT NULL,
  turn text NOT NULL,
  state text NOT NULL,
  blocked boolean NOT NULL,
  since timestamp with time zone NOT NULL,
  due_at timestamp with time zone,
  waiting integer NOT NULL DEFAULT 0,
  bytes bigint NOT NULL DEFAULT 0,
  PRIMARY KEY (id)
) WITH (fillfactor=70);

CREATE INDEX holds_by_endpoint ON ackord.holds USING btree (endpoint, id);

CREATE TABLE ackord.inbox (
  key uuid NOT NULL,
  expires_at timestamp with time zone NOT NULL,
  reply bytea,
  PRIMARY KEY (key)
);

CREATE INDEX inbox_expiry ON ackord.inbox USING btree (expires_at);

CREATE TABLE ackord.outbox (
  id bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
  lane bigint,
  written_at timestamp with time zone NOT NULL,
  available_at timestamp with time zone NOT NULL DEFAULT '-infinity'::timestamp with time zone,
  relay uuid,
  refusals integer NOT NULL DEFAULT 0,
  error text,
  envelope text NOT NULL,
  body bytea NOT NULL,
  broker bigint NOT NULL DEFAULT 0,
  PRIMARY KEY (id)
) WITH (autovacuum_vacuum_scale_factor=0, autovacuum_vacuum_threshold=5000);

CREATE INDEX outbox_by_state ON ackord.outbox USING btree (broker, available_at, ((id + 0))) INCLUDE (id, lane);

CREATE INDEX outbox_lane_heads ON ackord.outbox USING btree (lane, available_at) WHERE ((lane IS NOT NULL) AND (available_at > '-infinity'::timestamp with time zone));

CREATE INDEX outbox_lane_order ON ackord.outbox USING btree (((lane + 0)), ((id + 0))) WHERE ((lane + 0) IS NOT NULL);

CREATE TABLE ackord.outbox_brokers (
  id bigint NOT NULL,
  name text NOT NULL,
  transient boolean NOT NULL,
  rank bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
  PRIMARY KEY (id)
);

CREATE TABLE ackord.outbox_floors (
  broker bigint NOT NULL,
  turn bigint NOT NULL,
  examined bigint NOT NULL,
  settled bigint NOT NULL,
  mark bigint NOT NULL,
  writers text[] NOT NULL,
  since timestamp with time zone NOT NULL,
  leased_until timestamp with time zone NOT NULL,
  full_pass_at timestamp with time zone NOT NULL,
  stragglers xid8[] NOT NULL DEFAULT '{}'::xid8[],
  straggler_floors bigint[] NOT NULL DEFAULT '{}'::bigint[],
  PRIMARY KEY (broker, turn)
) WITH (autovacuum_vacuum_scale_factor=0, autovacuum_vacuum_threshold=1000);

CREATE TABLE ackord.outbox_relays (
  relay uuid NOT NULL,
  broker bigint NOT NULL,
  expires_at timestamp with time zone NOT NULL,
  PRIMARY KEY (relay)
);

CREATE TABLE ackord.rate_limits (
  name uuid NOT NULL,
  spent json NOT NULL DEFAULT '[]'::json,
  held jsonb NOT NULL DEFAULT '{}'::jsonb,
  first_turns json NOT NULL DEFAULT '[]'::json,
  booked bigint NOT NULL DEFAULT 0,
  last_turn double precision NOT NULL DEFAULT 0,
  expires_at timestamp with time zone NOT NULL,
  PRIMARY KEY (name)
) WITH (fillfactor=50);

CREATE TABLE ackord.sagas (
  saga text COLLATE "C" NOT NULL,
  key text COLLATE "C" NOT NULL,
  state json NOT NULL,
  version integer NOT NULL,
  timeouts json NOT NULL,
  started_at timestamp with time zone NOT NULL,
  updated_at timestamp with time zone NOT NULL,
  expires_at timestamp with time zone,
  PRIMARY KEY (saga, key)
) WITH (fillfactor=80);

CREATE INDEX sagas_expiry ON ackord.sagas USING btree (expires_at) WHERE (expires_at IS NOT NULL);

CREATE TABLE ackord.schedules (
  name text COLLATE "C" NOT NULL,
  transient boolean NOT NULL,
  turn uuid NOT NULL,
  state json NOT NULL,
  PRIMARY KEY (name, transient)
) WITH (fillfactor=50);

CREATE TABLE ackord.timers (
  name text COLLATE "C" NOT NULL,
  id bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
  broker bigint NOT NULL,
  due_at timestamp with time zone NOT NULL,
  lane bigint,
  envelope text NOT NULL,
  body bytea NOT NULL,
  PRIMARY KEY (name)
) WITH (autovacuum_vacuum_scale_factor=0.01, autovacuum_vacuum_threshold=5000);

CREATE INDEX timers_by_time ON ackord.timers USING btree (broker, due_at, id);

CREATE OR REPLACE FUNCTION ackord.add_audit(lines text, moment timestamp with time zone, retention double precision, finishes boolean)
 RETURNS integer
 LANGUAGE plpgsql
AS $function$
declare
  expiry timestamptz := moment + retention * interval '1 millisecond';
begin
  if finishes then execute 'close ackord_transaction'; end if;
  insert into ackord.audit
  select expiry, hashtextextended(nullif(split_part(line, chr(9), 1), ''), 0),
    hashtextextended(nullif(split_part(line, chr(9), 2), ''), 0),
    hashtextextended(nullif(split_part(line, chr(9), 3), ''), 0),
    hashtextextended(nullif(split_part(line, chr(9), 4), ''), 0),
    split_part(line, chr(9), 5)
  from unnest(string_to_array(lines, chr(10))) as line;
  return 0;
end $function$;

CREATE OR REPLACE FUNCTION ackord.add_messages(messages json, lanes bigint[], moment timestamp with time zone)
 RETURNS integer
 LANGUAGE plpgsql
AS $function$
declare
  each_lane bigint;
begin
  foreach each_lane in array lanes loop
    perform pg_advisory_xact_lock(each_lane);
  end loop;
  insert into ackord.outbox (broker, lane, written_at, envelope, body)
  select coalesce(broker, 0), lane, moment, envelope, decode(body, 'base64')
  from json_to_recordset(messages) as message (broker bigint, lane bigint, envelope text, body text);
  return 0;
end $function$;

CREATE OR REPLACE FUNCTION ackord.adopt_rows(source bigint, target bigint)
 RETURNS integer
 LANGUAGE plpgsql
AS $function$
declare
  changed integer;
  timers integer;
begin
  -- Before the turn, since it may wait for a transaction that has changed a timer.
  update ackord.timers set broker = target where broker = source;
  get diagnostics timers = row_count;
  perform pg_advisory_xact_lock(1633905519, hashtext($name$ackord$name$));
  update ackord.outbox set broker = target, relay = null, available_at = case
    when available_at = 'infinity' then available_at
    when lane is not null and id = first_id then '0001-01-01 00:00+00'::timestamptz
    else '-infinity' end
  from (
    select id as row_id, min(id) filter (where available_at < 'infinity') over (partition by lane) as first_id
    from ackord.outbox where broker = source
  ) as adopted where id = row_id;
  get diagnostics changed = row_count;
  delete from ackord.outbox_floors;
  return changed + timers;
end $function$;

CREATE OR REPLACE PROCEDURE ackord.at_read_committed(statement text, given text[], INOUT answer text)
 LANGUAGE plpgsql
AS $procedure$
begin
  commit;
  set transaction isolation level read committed;
  execute statement into answer using given[1], given[2], given[3], given[4], given[5], given[6], given[7], given[8];
end $procedure$;

CREATE OR REPLACE FUNCTION ackord.begin_transaction(keys uuid[], expiry timestamp with time zone)
 RETURNS text
 LANGUAGE plpgsql
 SET lock_timeout TO '5s'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  written text;
begin
  with new as (
    insert into ackord.inbox select unnest(keys), expiry on conflict do nothing returning key
  )
  select string_agg(key::text, ',') into written from new;
  execute $guard$declare ackord_transaction cursor with hold for select ackord.refuse_commit()$guard$;
  return written;
end $function$;

CREATE OR REPLACE FUNCTION ackord.change_timers(changes json, moment timestamp with time zone)
 RETURNS integer
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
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
      delete from ackord.timers where name = wanted.name and id = coalesce(wanted.only_id, id);
    else
      update ackord.timers set (id, broker, due_at, lane, envelope, body)
        = (default, wanted.broker, wanted.due_at, wanted.lane, wanted.envelope, wanted.body)
      where name = wanted.name;
    end if;
    if found then
      ended := ended + 1;
    elsif wanted.envelope is not null then
      insert into ackord.timers (name, broker, due_at, lane, envelope, body)
      values (wanted.name, wanted.broker, wanted.due_at, wanted.lane, wanted.envelope, wanted.body)
      on conflict (name) do update set (id, broker, due_at, lane, envelope, body)
        = (default, excluded.broker, excluded.due_at, excluded.lane, excluded.envelope, excluded.body);
    end if;
  end loop;
  return ended;
end $function$;

CREATE OR REPLACE FUNCTION ackord.choose_rows(sources bigint[], ids bigint[], lanes bigint[], max_rows integer, max_bytes bigint)
 RETURNS bigint[]
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
begin
  return (
    with firsts as materialized (
      select id, lane from unnest(ids, lanes) as candidate (id, lane) order by id limit max_rows
    ), offered as (
      select id, 1 as place, (
        select octet_length(body) + octet_length(envelope) from ackord.outbox where outbox.id = firsts.id
      ) as size from firsts where lane is null
      union all
      select queued.id, row_number() over (partition by firsts.lane order by queued.id), size from firsts, lateral (
        select id, octet_length(body) + octet_length(envelope) as size from ackord.outbox
        where lane + 0 = firsts.lane and id + 0 >= firsts.id and broker + 0 = any (sources)
          and nullif(available_at, 'infinity') is not null
        order by id + 0 limit (select 1 + ceil((max_rows - count(*)) / greatest(count(lane), 1)::float8) from firsts)
      ) as queued where firsts.lane is not null
    )
    select array_agg(id) from (
      select id, sum(size) over (order by place, id) - size as bytes_before from offered order by place, id limit max_rows
    ) as sized where bytes_before < max_bytes
  );
end $function$;

CREATE OR REPLACE FUNCTION ackord.claim_outbox(claimant uuid, target bigint, moment timestamp with time zone, lease interval, max_rows integer, max_bytes bigint, OUT ids text, OUT due timestamp with time zone)
 RETURNS record
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  pages bigint := ackord.outbox_bytes() / 8192;
  sources bigint[];
  was ackord.outbox_floors;
  floors ackord.outbox_floors;
  is_full_pass boolean;
  newest bigint;
  first_due timestamptz;
  fresh record;
  ended record;
  chosen bigint[];
begin
  perform set_config('synchronous_commit', 'off', true);
  perform pg_advisory_xact_lock(1633905519, hashtext($name$ackord$name$));
  sources := ackord.outbox_sources(target);
  select * into was from ackord.outbox_floors where broker = target and current_setting('transaction_isolation') = 'read committed' order by turn desc limit 1;
  floors := was;
  if was.turn is null then floors := row(target, 0, 0, 0, 0, '{}', moment, '-infinity', '-infinity', '{}', '{}'); end if;
  -- A full pass finds rows that were edited by hand. It is as rare as the table is large, and follows a clock that was set back.
  is_full_pass := floors.since > moment + interval '1 minute'
    or floors.full_pass_at < moment - least(greatest(pages, 100), 30000) * interval '10 milliseconds';
  if is_full_pass then
    floors.examined := 0;
    floors.since := '0001-01-01 00:00+00'::timestamptz;
    floors.full_pass_at := moment;
  end if;
  moment := greatest(moment, floors.since);

  select coalesce(max(id), 0) into newest from unnest(sources) as source, lateral (
    select id from ackord.outbox where broker = source and available_at = '-infinity' and id + 0 > floors.examined
    order by id + 0 desc limit 1
  ) as each_source;
  floors := ackord.settle_ids(floors, newest);
  if floors.stragglers <> '{}' then
    newest := greatest(newest, floors.examined);
    floors := ackord.collect_stragglers(floors);
  end if;
  fresh := ackord.find_new_rows(sources, floors.since, newest, max_rows, floors.examined);
  select min(available_at) into first_due from unnest(sources) as source, lateral (
    select available_at from ackord.outbox
    where broker = source and available_at between floors.since and moment order by available_at limit 1
  ) as each_source;
  ended := ackord.find_due_rows(case when first_due is not null then sources end, floors.since, moment, max_rows);
  if cardinality(fresh.ids || ended.ids) > 0 then
    chosen := ackord.choose_rows(sources, fresh.ids || ended.ids, fresh.lanes || ended.lanes, max_rows, max_bytes);
    update ackord.outbox set broker = target, relay = claimant, available_at = case
      when lane is null or id = any (fresh.ids) or id = any (ended.ids) then moment + lease else '-infinity' end
    where id = any (chosen);
    ids := chosen::text;
    floors.leased_until := moment + lease;
  else
    select min(available_at) into due from unnest(sources) as source, lateral (
      select available_at from ackord.outbox
      where broker = source and available_at > moment and available_at < 'infinity' order by available_at limit 1
    ) as each_source;
  end if;

  floors.examined := least(floors.settled, fresh.reached, (
    select min(id) - 1 from (select unnest(fresh.ids) except select unnest(chosen)) as left_over (id)
  ));
  -- An idle outbox is not written to.
  if not current_setting('transaction_isolation') = 'read committed' or (case when is_full_pass then pages < 100 and chosen is null
    else floors = was and floors.leased_until < floors.since end) then return; end if;
  -- A relay of release 0.2 hands no lane on, so nothing may be passed while one holds rows. Its claim
  -- deletes the floors, which makes every claim a full pass until then.
  if is_full_pass and 0 = any (sources) and exists (
    select from ackord.outbox
    where broker = 0 and available_at between floors.since and moment + interval '5 seconds' and relay is not null
  ) then return; end if;
  floors.since := coalesce(first_due, moment);
  delete from ackord.outbox_floors where broker = target and turn = was.turn;
  floors.turn := floors.turn + 1;
  insert into ackord.outbox_floors select (floors).*;
end $function$;

CREATE OR REPLACE FUNCTION ackord.claim_rows(claimant uuid, moment timestamp with time zone, lease interval, max_rows integer, max_bytes bigint, OUT ids text, OUT due timestamp with time zone)
 RETURNS record
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  sources bigint[];
  chosen bigint[];
begin
  perform set_config('synchronous_commit', 'off', true);
  perform pg_advisory_xact_lock(1633905519, hashtext($name$ackord$name$));
  sources := array(select id from ackord.outbox_brokers where 0 = any (ackord.outbox_sources(id))) || 0::bigint;
  select array_agg(id) into chosen from (
    select id, sum(size) over (order by id) - size as bytes_before from (
      select id, octet_length(body) + octet_length(envelope) as size from ackord.outbox
      where broker + 0 = 0 and available_at <= moment and (lane is null or lane not in (
        select lane from ackord.outbox
        where broker = any (sources) and lane is not null and available_at < 'infinity'
          and (broker <> 0 or available_at > moment)
      ))
      order by id limit max_rows
    ) as oldest
  ) as sized where bytes_before < max_bytes;
  if chosen is null then
    select min(available_at) into due from ackord.outbox
    where broker = 0 and available_at > moment and available_at < 'infinity';
  else
    update ackord.outbox set relay = claimant, available_at = moment + lease where id = any (chosen);
    delete from ackord.outbox_floors;
    ids := chosen::text;
  end if;
end $function$;

CREATE OR REPLACE FUNCTION ackord.collect_stragglers(INOUT floors ackord.outbox_floors)
 RETURNS ackord.outbox_floors
 LANGUAGE plpgsql
AS $function$
begin
  select least(floors.examined, min(below) filter (where has_ended)),
    coalesce(array_agg(xid) filter (where not has_ended), '{}'), coalesce(array_agg(below) filter (where not has_ended), '{}')
  into floors.examined, floors.stragglers, floors.straggler_floors
  from unnest(floors.stragglers, floors.straggler_floors) as straggler (xid, below),
    pg_visible_in_snapshot(xid, pg_current_snapshot()) as has_ended;
end $function$;

CREATE OR REPLACE FUNCTION ackord.complete_rows(claimant uuid, ids bigint[], moment timestamp with time zone)
 RETURNS integer
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  heads record;
begin
  perform set_config('synchronous_commit', 'off', true);
  perform pg_advisory_xact_lock(1633905519, hashtext($name$ackord$name$));
  for heads in
    with sent as (
      delete from ackord.outbox where id = any (ids) and relay = claimant returning broker, id, lane, available_at
    )
    select broker, array_agg(id) as ids, array_agg(lane) as lanes, array_agg(available_at) as leases from sent
    where lane is not null and available_at > '-infinity' group by broker
  loop
    perform ackord.hand_lanes_on(claimant, heads.broker, heads.ids, heads.lanes, heads.leases, moment);
  end loop;
  return 0;
end $function$;

CREATE OR REPLACE FUNCTION ackord.count_rows(moment timestamp with time zone)
 RETURNS TABLE(broker bigint, depth bigint, set_aside bigint, oldest timestamp with time zone, attended boolean)
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
#variable_conflict use_column
begin
  return query
  select broker, depth, total - depth, (select written_at from ackord.outbox where id = first_id), exists (
    select from ackord.outbox_relays as bus
    where expires_at > moment and counted.broker = any (ackord.outbox_sources(bus.broker))
  ) from (
    select broker, count(*) as total, count(*) filter (where available_at < 'infinity') as depth,
      min(id) filter (where available_at < 'infinity') as first_id
    from ackord.outbox group by broker
  ) as counted;
end $function$;

CREATE OR REPLACE FUNCTION ackord.count_timers(moment timestamp with time zone, grace interval, most integer)
 RETURNS TABLE(target bigint, attended boolean, overdue bigint, first_id bigint, first_name text, first_due timestamp with time zone)
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
begin
  return query
  with present as (select broker from ackord.outbox_relays where expires_at > moment)
  select known.broker, known.broker in (table present), (
    select count(*) from (
      select from ackord.timers where broker = known.broker and due_at < moment - grace limit most
    ) as late
  ), soonest.id, soonest.name collate "default", soonest.due_at
  from (table present union select ackord.timer_brokers()) as known left join lateral (
    select id, name, due_at from ackord.timers where broker = known.broker order by due_at, id limit 1
  ) as soonest on true;
end $function$;

CREATE OR REPLACE FUNCTION ackord.discard_rows(ids bigint[], versions jsonb)
 RETURNS integer
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  changed integer;
begin
  perform pg_advisory_xact_lock(1633905519, hashtext($name$ackord$name$));
  delete from ackord.outbox where id = any (ids) and nullif(available_at, 'infinity') is null
    and coalesce(versions ->> id::text = xmin::text, true);
  get diagnostics changed = row_count;
  delete from ackord.outbox_floors;
  return changed;
end $function$;

CREATE OR REPLACE FUNCTION ackord.enrol_broker(target bigint, its_name text, is_transient boolean, moment timestamp with time zone)
 RETURNS integer
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
begin
  perform pg_advisory_xact_lock(1633905519, hashtext($name$ackord$name$));
  delete from ackord.outbox_relays where expires_at < moment - interval '1 day';
  delete from ackord.outbox_brokers as known
  where transient and rank < (select max(rank) - 100 from ackord.outbox_brokers)
    and not exists (select from ackord.outbox_relays where broker = known.id)
    and not exists (select from ackord.outbox where broker = known.id)
    and not exists (select from ackord.timers where broker = known.id);
  insert into ackord.outbox_brokers (id, name, transient)
  select target, its_name, is_transient where not exists (select from ackord.outbox_brokers where id = target)
  on conflict do nothing;
  delete from ackord.outbox_floors;
  return 0;
end $function$;

CREATE OR REPLACE FUNCTION ackord.exchange_permits(requests jsonb, most bigint, per double precision, lease double precision, grain double precision, moment timestamp with time zone)
 RETURNS TABLE(place bigint, granted bigint, wait double precision, contended boolean, turns double precision[], backlog double precision)
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET jit TO 'off'
 SET extra_float_digits TO '1'
AS $function$
declare
  now_ms float8 := extract(epoch from moment) * 1000;
  request jsonb;
  ledger ackord.rate_limits;
  started bigint;
  others bigint;
  last_start float8;
  last_held float8;
  wanted integer;
begin
  for request, place in
    select value, ordinality from jsonb_array_elements(requests) with ordinality order by value ->> 'name' collate "C"
  loop
    loop
      select * into ledger from ackord.rate_limits where name = (request ->> 'name')::uuid for update;
      exit when found;
      insert into ackord.rate_limits (name, expires_at) values ((request ->> 'name')::uuid, moment)
      on conflict do nothing;
    end loop;

    select coalesce(json_agg(json_build_array(ends, total) order by ends), '[]'), coalesce(sum(total), 0),
      coalesce(min(ends) - now_ms, per), max(ends)
    into ledger.spent, started, wait, last_start
    from (
      select max(ends) as ends, sum(total) as total from (
        select (value ->> 0)::float8, (value ->> 1)::bigint from json_array_elements(ledger.spent)
        union all
        select now_ms - (value ->> 'ago')::float8 + per, (value ->> 'count')::bigint
        from jsonb_array_elements(request -> 'spent')
      ) as starts (ends, total) where ends > now_ms group by floor(ends / grain)
    ) as cells;

    select coalesce(jsonb_object_agg(key, value), '{}'), coalesce(sum((value ->> 1)::bigint), 0), max((value ->> 0)::float8)
    into ledger.held, others, last_held
    from jsonb_each(ledger.held) where key <> request ->> 'holder' and (value ->> 0)::float8 > now_ms;
    contended := others > 0;
    granted := greatest(0, least((request ->> 'hold')::bigint, most - others - started));
    if granted > 0 then
      last_held := greatest(last_held, now_ms + lease + per);
      ledger.held := ledger.held || jsonb_build_object(request ->> 'holder', jsonb_build_array(now_ms + lease + per, granted));
    end if;

    wanted := (request ->> 'book')::integer;
    turns := '{}';
    if wanted > 0 then
      if ledger.last_turn <= now_ms then
        ledger.first_turns := ledger.spent::jsonb || jsonb_build_array(jsonb_build_array(now_ms + per, most));
        ledger.booked := 0;
      end if;
      with firsts as materialized (
        select (value ->> 0)::float8 as ends, sum((value ->> 1)::bigint) over (order by ordinality) as upto
        from json_array_elements(ledger.first_turns) with ordinality
      )
      select array_agg(due - now_ms order by turn), greatest(ledger.last_turn, max(due)) into turns, ledger.last_turn
      from generate_series(ledger.booked, ledger.booked + wanted - 1) as turn, lateral (
        select coalesce(min(ends) filter (where upto > turn % most), max(ends)) + turn / most * per as due from firsts
      ) as dues;
      ledger.booked := ledger.booked + wanted;
    end if;
    backlog := greatest(0, ledger.last_turn - now_ms);

    update ackord.rate_limits set spent = ledger.spent, held = ledger.held, first_turns = ledger.first_turns,
      booked = ledger.booked, last_turn = ledger.last_turn,
      expires_at = to_timestamp(ceil(greatest(now_ms, last_start, last_held, ledger.last_turn)) / 1000)
    where name = ledger.name;
    return next;
  end loop;
end $function$;

CREATE OR REPLACE FUNCTION ackord.find_due_rows(sources bigint[], since timestamp with time zone, moment timestamp with time zone, wanted integer, OUT ids bigint[], OUT lanes bigint[])
 RETURNS record
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
begin
  select array_agg(coalesce(id, (select min(head.id + 0) from ackord.outbox as head
    where head.lane = due.lane and head.broker + 0 = any (sources)
      and head.available_at > '-infinity' and head.available_at >= since))),
    array_agg(lane)
  into ids, lanes from (
    select distinct case when lane is null then id end as id, lane from unnest(sources) as source, lateral (
      select id, lane from ackord.outbox
      where broker = source and available_at between since and moment
        and (lane is null or not exists (select from ackord.outbox as head
    where head.lane = outbox.lane and head.broker + 0 = any (sources)
      and head.available_at > '-infinity' and head.available_at > moment))
      order by available_at, id + 0 limit wanted
    ) as each_source
  ) as due;
end $function$;

CREATE OR REPLACE FUNCTION ackord.find_new_rows(sources bigint[], since timestamp with time zone, newest bigint, wanted integer, INOUT reached bigint, OUT ids bigint[], OUT lanes bigint[])
 RETURNS record
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
begin
  ids := '{}';
  lanes := '{}';
  while reached < newest and cardinality(ids) < wanted loop
    with seen as materialized (
      select id, lane from unnest(sources) as source, lateral (
        select id, lane from ackord.outbox
        where broker = source and available_at = '-infinity' and id + 0 > reached and id + 0 <= newest
        order by id + 0 limit 500
      ) as each_source order by id limit 500
    ), firsts as materialized (
      select min(id) as id, lane from seen group by lane, case when lane is null then id end
    )
    select coalesce((select max(id) from seen), newest), ids || array_agg(id), lanes || array_agg(lane)
    into reached, ids, lanes from firsts
    where lane is null or (array_position(lanes, lane) is null
      and not exists (select from ackord.outbox as head
    where head.lane = firsts.lane and head.broker + 0 = any (sources)
      and head.available_at > '-infinity' and head.available_at >= since));
  end loop;
end $function$;

CREATE OR REPLACE FUNCTION ackord.finish_transaction(messages json, lanes bigint[], moment timestamp with time zone)
 RETURNS integer
 LANGUAGE plpgsql
AS $function$
begin
  execute 'close ackord_transaction';
  return ackord.add_messages(messages, lanes, moment);
end $function$;

CREATE OR REPLACE FUNCTION ackord.fire_and_claim(claimant uuid, target bigint, moment timestamp with time zone, lease interval, max_rows integer, max_bytes bigint, OUT ids text, OUT due timestamp with time zone, OUT next_timer timestamp with time zone)
 RETURNS record
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  durability text := current_setting('synchronous_commit');
  fired integer := 0;
begin
  perform pg_advisory_xact_lock(1633905519, hashtext($name$ackord$name$));
  select due_at into next_timer from ackord.timers where broker = target order by due_at limit 1;
  if next_timer <= moment then
    fired := ackord.fire_timers(target, moment, max_rows, max_bytes);
    select due_at into next_timer from ackord.timers where broker = target and due_at > moment order by due_at limit 1;
  end if;
  select claimed.ids, claimed.due into ids, due
  from ackord.claim_outbox(claimant, target, moment, lease, max_rows, max_bytes) as claimed;
  if fired > 0 then
    perform set_config('synchronous_commit', durability, true);
    -- More may be due. With rows to send, the relay claims again anyway.
    if ids is null then next_timer := moment; end if;
  end if;
end $function$;

CREATE OR REPLACE FUNCTION ackord.fire_timers(target bigint, moment timestamp with time zone, max_rows integer, max_bytes bigint)
 RETURNS integer
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  chosen tid[];
  lanes bigint[];
begin
  select array_agg(place), array_agg(distinct lane) filter (where lane is not null) into chosen, lanes from (
    select place, lane, sum(size) over (order by due_at, id) - size as bytes_before from (
      select ctid as place, id, due_at, lane, octet_length(body) + octet_length(envelope) as size from ackord.timers
      where broker = target and due_at <= moment order by due_at, id limit max_rows for update skip locked
    ) as ripe
  ) as sized where bytes_before < max_bytes;
  if chosen is null then return 0; end if;
  lanes := array(select lane from unnest(lanes) as lane where pg_try_advisory_xact_lock(lane));
  with fired as (delete from ackord.timers where ctid = any (chosen) returning *)
  insert into ackord.outbox (broker, lane, written_at, envelope, body)
  select broker, case when lane = any (lanes) then lane end, moment, envelope, body from fired order by due_at, id;
  return cardinality(chosen);
end $function$;

CREATE OR REPLACE FUNCTION ackord.hand_lanes_on(claimant uuid, target bigint, ids bigint[], lanes bigint[], leases timestamp with time zone[], moment timestamp with time zone)
 RETURNS void
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  sources bigint[] := ackord.outbox_sources(target);
  successors bigint[];
begin
  if not current_setting('transaction_isolation') = 'read committed' then delete from ackord.outbox_floors; end if;
  moment := ackord.outbox_moment(target, moment);
  select array_agg((
    select id from ackord.outbox
    where lane + 0 = ended.lane and id + 0 > ended.id and broker + 0 = any (sources)
    order by id + 0 limit 1
  ) order by place) into successors from unnest(ids, lanes) with ordinality as ended (id, lane, place);
  update ackord.outbox
  set available_at = greatest(moment, case when relay = claimant then leases[array_position(successors, id)] end)
  where id = any (successors) and nullif(available_at, '-infinity') is null;
end $function$;

CREATE OR REPLACE FUNCTION ackord.lock_saga(saga_name text, saga_key text)
 RETURNS SETOF ackord.sagas
 LANGUAGE plpgsql
 SET lock_timeout TO '5s'
AS $function$
begin
  perform pg_advisory_xact_lock(hashtextextended($name$ackord$name$ || saga_name || ' ' || saga_key, 0));
  return query select * from ackord.sagas where saga = saga_name and key = saga_key for update;
end $function$;

CREATE OR REPLACE FUNCTION ackord.open_transaction(keys uuid[], moment timestamp with time zone, retention double precision, idle_limit integer, holds uuid[])
 RETURNS text
 LANGUAGE plpgsql
AS $function$
declare
  expiry timestamptz := moment + retention * interval '1 millisecond';
  written text;
  was interval := current_setting('idle_in_transaction_session_timeout');
  is_limited boolean := idle_limit > 0 and (was = '0' or was > idle_limit * interval '1 millisecond');
  lock_limit text := current_setting('lock_timeout');
  each_hold uuid;
  its_turn text;
  turns text[] := '{}';
  ignored text;
begin
  if current_setting('transaction_read_only') = 'on' then return 'ackord:[]'; end if;
  if cardinality(keys) = 1 then
    -- What begin_transaction does, at a sixth less of the transaction's time.
    ignored := set_config('lock_timeout', '5s', true);
    insert into ackord.inbox values (keys[1], expiry) on conflict do nothing;
    if found then written := keys[1]; end if;
    ignored := set_config('lock_timeout', lock_limit, true);
    execute $guard$declare ackord_transaction cursor with hold for select ackord.refuse_commit()$guard$;
  else
    written := ackord.begin_transaction(keys, expiry);
  end if;
  -- After the inbox, whose wait may be for the transaction that sets a hold.
  foreach each_hold in array holds loop
    select turn into its_turn from ackord.holds where id = each_hold;
    turns := array_append(turns, its_turn);
  end loop;
  ignored := set_config('ackord.mark', '0', true);
  if is_limited then ignored := set_config('idle_in_transaction_session_timeout', idle_limit::text, true); end if;
  return format('ackord:[{"written":"%s","id":"%s","pid":"%s","limited":%s,"turns":%s}]',
    written, pg_current_xact_id(), pg_backend_pid(), is_limited::text, array_to_json(turns));
end $function$;

CREATE OR REPLACE FUNCTION ackord.outbox_bytes()
 RETURNS bigint
 LANGUAGE plpgsql
AS $function$
begin
  return pg_relation_size((select typrelid from pg_type where oid = pg_typeof(null::ackord.outbox)));
end $function$;

CREATE OR REPLACE FUNCTION ackord.outbox_moment(target bigint, moment timestamp with time zone)
 RETURNS timestamp with time zone
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
begin
  return greatest(moment, (select since from ackord.outbox_floors where broker = target order by turn desc limit 1));
end $function$;

CREATE OR REPLACE FUNCTION ackord.outbox_sources(target bigint)
 RETURNS bigint[]
 LANGUAGE plpgsql
AS $function$
begin
  if target = coalesce((select id from ackord.outbox_brokers where not transient order by rank limit 1), target) then
    return array[target, 0];
  end if;
  return array[target];
end $function$;

CREATE OR REPLACE FUNCTION ackord.refuse_commit()
 RETURNS integer
 LANGUAGE plpgsql
AS $function$
begin
  raise exception 'Ackord commits this transaction, with its messages. The application must not'
    using errcode = 'invalid_transaction_termination';
end $function$;

CREATE OR REPLACE FUNCTION ackord.release_rows(claimant uuid, releases json, moment timestamp with time zone)
 RETURNS integer
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  released record;
  held record;
  next_time timestamptz;
begin
  perform pg_advisory_xact_lock(1633905519, hashtext($name$ackord$name$));
  for released in
    select * from json_to_recordset(releases) as each_row (id bigint, delay float8, refusals integer, error text)
  loop
    select broker, lane, available_at into held from ackord.outbox where id = released.id and relay = claimant;
    continue when not found;
    next_time := case
      when released.delay is null then 'infinity'
      when released.delay = 0 and held.available_at = '-infinity' then '-infinity'
      else ackord.outbox_moment(held.broker, moment) + released.delay * interval '1 millisecond' end;
    update ackord.outbox
    set relay = null, refusals = released.refusals, error = coalesce(released.error, error), available_at = next_time
    where id = released.id;
  end loop;
  return 0;
end $function$;

CREATE OR REPLACE FUNCTION ackord.retry_rows(ids bigint[], versions jsonb)
 RETURNS integer
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  changed integer;
begin
  perform pg_advisory_xact_lock(1633905519, hashtext($name$ackord$name$));
  update ackord.outbox set available_at = '0001-01-01 00:00+00'::timestamptz, refusals = 0
  where id = any (ids) and nullif(available_at, 'infinity') is null
    and coalesce(versions ->> id::text = xmin::text, true);
  get diagnostics changed = row_count;
  delete from ackord.outbox_floors;
  return changed;
end $function$;

CREATE OR REPLACE FUNCTION ackord.save_saga(saga_name text, saga_key text, new_state json, new_version integer, new_timeouts json, moment timestamp with time zone, expiry timestamp with time zone)
 RETURNS integer
 LANGUAGE plpgsql
AS $function$
begin
  insert into ackord.sagas (saga, key, state, version, timeouts, started_at, updated_at, expires_at)
  values (saga_name, saga_key, new_state, new_version, new_timeouts, moment, moment, expiry)
  on conflict (saga, key) do update
  set state = new_state, version = new_version, timeouts = new_timeouts, updated_at = moment, expires_at = expiry;
  return 0;
end $function$;

CREATE OR REPLACE FUNCTION ackord.save_schedule(messages json, lanes bigint[], moment timestamp with time zone, its_name text, is_transient boolean, previous uuid, new_turn uuid, new_state json)
 RETURNS boolean
 LANGUAGE plpgsql
 SET lock_timeout TO '5s'
AS $function$
begin
  if previous is null then
    insert into ackord.schedules values (its_name, is_transient, new_turn, new_state) on conflict do nothing;
  else
    update ackord.schedules set turn = new_turn, state = new_state
    where name = its_name and transient = is_transient and turn = previous;
  end if;
  if not found then return false; end if;
  perform ackord.add_messages(messages, lanes, moment);
  return true;
-- Above read committed, this is how a process learns that another has saved first.
exception when serialization_failure then
  return false;
end $function$;

CREATE OR REPLACE FUNCTION ackord.settle_ids(INOUT floors ackord.outbox_floors, newest bigint)
 RETURNS ackord.outbox_floors
 LANGUAGE plpgsql
AS $function$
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
    having bool_or(relation = (select typrelid from pg_type where oid = pg_typeof(null::ackord.outbox)) and mode = 'RowExclusiveLock'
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
end $function$;

CREATE OR REPLACE FUNCTION ackord.store_attachments(messages json, moment timestamp with time zone)
 RETURNS json
 LANGUAGE plpgsql
AS $function$
begin
  if current_setting('synchronous_commit') = 'off' then perform set_config('synchronous_commit', 'on', true); end if;
  insert into ackord.bodies (key, stored_at, body)
  select attachment_key, moment, decode(attachment, 'base64')
  from json_to_recordset(messages) as message (attachment_key uuid, attachment text)
  where attachment_key is not null on conflict (key) do nothing;
  return messages;
end $function$;

CREATE OR REPLACE FUNCTION ackord.timer_brokers()
 RETURNS SETOF bigint
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  found_broker bigint := (select min(broker) from ackord.timers);
begin
  while found_broker is not null loop
    return next found_broker;
    found_broker := (select min(broker) from ackord.timers where broker > found_broker);
  end loop;
end $function$;

CREATE OR REPLACE FUNCTION ackord.write_hold(target uuid, expected uuid, change json, added bytea, moment timestamp with time zone)
 RETURNS boolean
 LANGUAGE plpgsql
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
declare
  freed integer;
begin
  if expected is null then
    insert into ackord.holds (id, endpoint, key, version, turn, state, blocked, since)
    values (target, change->>'endpoint', change->>'key', gen_random_uuid(), '', '', false, moment)
    on conflict do nothing;
  else
    perform from ackord.holds where id = target and version = expected for update;
  end if;
  if not found then return false; end if;
  if change->>'state' is null then
    delete from ackord.holds where id = target;
    return true;
  end if;
  delete from ackord.held_messages where hold = target and name = change->>'remove'
  returning octet_length(content) into freed;
  if added is not null then
    insert into ackord.held_messages (hold, name, is_start, content)
    values (target, change->>'add', (change->>'isStart')::boolean, added);
  end if;
  update ackord.holds set version = gen_random_uuid(), turn = change->>'turn', state = change->>'state',
    blocked = (change->>'isBlocked')::boolean,
    due_at = moment + (change->>'dueIn')::float8 * interval '1 millisecond',
    waiting = waiting + (added is not null)::integer - (freed is not null)::integer,
    bytes = bytes + coalesce(octet_length(added), 0) - coalesce(freed, 0)
  where id = target;
  return true;
end $function$;
