import { FIXED_PLANS, ROW_JSON } from "./fragments.js";

const CHUNK = 64;

/** Fetches and settles messages. Each change names the lease, so a receiver that has lost it changes nothing. */
export function receiving(schema: string): string {
  const messages = `${schema}.queue_messages`;
  const mine = "m.state = 'held' and m.queue = target and m.holder = lease";
  /** The oldest ready messages of a lane, as far as `bytes_left` goes. The one that crosses it is the last. */
  const oldest = (where: string, limit: string, lock: string): string => `
    select array_agg(ctid), count(*), coalesce(sum(size), 0) into places, found_rows, found_bytes from (
      select ctid, size, sum(size) over (rows unbounded preceding) - size as bytes_before from (
        select ctid, octet_length(body) + octet_length(envelope) as size from ${messages}
        where state = 'ready' and queue = target and ${where} order by id limit ${limit} ${lock}
      ) as candidates
    ) as sized where bytes_before < bytes_left`;
  // A fetch takes what queue_settle said, and gives rows of JSON: an object, and then arrays of messages. All of them
  // wait in memory until it ends, so it has room for the largest fetch.
  const fetching = `returns setof text ${FIXED_PLANS} set work_mem = '32MB'`;
  const unlessMayFetch = `if may_fetch is not true then
    return next case when may_fetch is null then 'null' else '{}' end;
    return;
  end if`;
  // The server copies a text about ten times on its way out. For one large text, that took a third of a fetch's time.
  const holdAndReturn = (places: string, fields: string): string => `return next
    concat('{', ${fields}, ',"due":', coalesce(next_due::text, 'null'), '}');
  for start in 1 .. coalesce(cardinality(${places}), 0) by ${CHUNK} loop
    with held as (
      update ${messages} set state = 'held', holder = lease, deliveries = deliveries + 1
      where ctid = any (${places}[start : start + ${CHUNK - 1}]) returning ${ROW_JSON} as json
    )
    select string_agg(json, ',') into answer from held;
    return next '[' || coalesce(answer, '') || ']';
  end loop`;
  return `
-- A message that is due gets a new id, and so takes its place behind those that are ready.
-- Gives the milliseconds until the next is due.
create function ${schema}.queue_promote(target integer) returns bigint ${FIXED_PLANS} as $body$
declare
  place tid;
begin
  for place in
    select ctid from ${messages} where state = 'delayed' and queue = target and due <= statement_timestamp()
    order by due, id limit 1000 for update skip locked
  loop
    update ${messages} set id = default, state = 'ready', due = null where ctid = place;
  end loop;
  return (
    select ceil(extract(epoch from due - statement_timestamp()) * 1000) from ${messages}
    where state = 'delayed' and queue = target order by due limit 1
  );
end $body$;

-- With an "after" of 0 it reads the queue from its start, and says how long finding that took. A long transaction
-- elsewhere keeps dead rows there, and a later start skips them.
create function ${schema}.queue_fetch(
  may_fetch boolean, lease bigint, target integer, after bigint, max_rows integer, bytes_left bigint
) ${fetching} as $body$
declare
  began timestamptz := clock_timestamp();
  next_due bigint;
  cost numeric := 0;
  places tid[];
  found_rows integer;
  found_bytes bigint;
  answer text;
begin
  ${unlessMayFetch};
  if after = 0 then
    next_due := ${schema}.queue_promote(target);
    select id - 1 into after from ${messages}
    where state = 'ready' and queue = target and lane = 0 order by id limit 1;
    cost := extract(epoch from clock_timestamp() - began) * 1000;
  end if;
  ${oldest("lane = 0 and id > after", "max_rows", "for update skip locked")};
  ${holdAndReturn("places", `'"more":', (found_rows = max_rows or found_bytes >= bytes_left)::text, ',"cost":', cost`)};
end $body$;

-- Goes once round the lanes, from the one after "after", and takes a slice of each that nobody holds. It steps from
-- lane to lane in the index, so a long lane costs the others nothing. Lane 0 has the messages with no key: each
-- counts as a lane, and its holder may take more. Fetches take turns, so that each sees what the last one took.
create function ${schema}.queue_fetch_lanes(
  may_fetch boolean, lease bigint, target integer, after bigint,
  rows_left integer, bytes_left bigint, lanes_left integer, slice integer
) ${fetching} as $body$
declare
  next_due bigint;
  this_lane bigint := after;
  has_wrapped boolean := false;
  is_full boolean := false;
  chosen tid[] := '{}';
  places tid[];
  found_rows integer;
  found_bytes bigint;
  answer text;
begin
  ${unlessMayFetch};
  perform pg_advisory_xact_lock(1633905520, hashtext($name$${schema}$name$ || target));
  next_due := ${schema}.queue_promote(target);
  while not is_full loop
    select lane into this_lane from ${messages}
    where state = 'ready' and queue = target and lane > this_lane order by lane limit 1;
    exit when has_wrapped and (this_lane is null or this_lane > after);
    if this_lane is null then
      has_wrapped := true;
      this_lane := -1;
      continue;
    end if;
    continue when exists (
      select from ${messages}
      where state = 'held' and queue = target and lane = this_lane and (this_lane <> 0 or holder <> lease)
    );
    ${oldest("lane = this_lane", "least(rows_left, case this_lane when 0 then lanes_left else slice end)", "")};
    chosen := chosen || places;
    rows_left := rows_left - found_rows;
    bytes_left := bytes_left - found_bytes;
    lanes_left := lanes_left - case this_lane when 0 then found_rows else 1 end;
    is_full := least(rows_left, bytes_left, lanes_left) <= 0;
  end loop;
  ${holdAndReturn("chosen", `'"more":', is_full::text, ',"lane":', case when is_full then this_lane else after end`)};
end $body$;

-- Says whether the lease stands and may fetch, or gives null if it has ended. A receiver that is leaving names the
-- messages that it keeps, and so gives back also those of a fetch whose answer it never got. The messages that are
-- complete come as runs of consecutive ids, each in one lane.
create function ${schema}.queue_settle(
  lease bigint, target integer, lanes bigint[], firsts bigint[], lasts bigint[], returned json, kept bigint[]
) returns boolean ${FIXED_PLANS} as $body$
declare
  may_fetch boolean;
  r record;
begin
  select receiving into may_fetch from ${schema}.queue_leases
  where id = lease and expires_at > '-infinity' for no key update;
  if lanes <> '{}' then
    -- The offset has each run looked up by itself. Otherwise the planner may read all held rows, dead ones included.
    delete from ${messages} where holder = lease and ctid = any (array(
      select place from unnest(lanes, firsts, lasts) as run (its_lane, first_id, last_id), lateral (
        select ctid as place from ${messages} m
        where ${mine} and m.lane = its_lane and m.id between first_id and last_id offset 0
      ) as rows
    ));
  end if;
  for r in
    select * from json_to_recordset(returned) as given (lane bigint, id bigint, unstarted boolean, marks text[], why text)
  loop
    update ${messages} m set holder = null, dead_letter = r.why,
      state = case when r.why is null then 'ready' else 'parked' end,
      deliveries = m.deliveries - r.unstarted::integer,
      marks = nullif(array(select unnest(m.marks) except select unnest(r.marks)), '{}')
    where ${mine} and m.lane = r.lane and m.id = r.id;
  end loop;
  if kept is null or may_fetch is null then
    return may_fetch;
  end if;
  update ${messages} m set state = 'ready', holder = null where ${mine} and m.id not in (select unnest(kept));
  if kept = '{}' then
    delete from ${schema}.queue_leases where id = lease;
  else
    update ${schema}.queue_leases set receiving = false where id = lease and receiving;
  end if;
  return false;
end $body$;

-- Adds and removes marks, and says whether the added one was there already.
create function ${schema}.queue_mark(
  lease bigint, target integer, its_lane bigint, its_id bigint, added text, removed json
) returns text ${FIXED_PLANS} as $body$
declare
  had text[];
begin
  -- A settlement finds its rows by their places, so it must not run while one moves.
  perform from ${schema}.queue_leases where id = lease for no key update;
  select marks into had from ${messages} m where ${mine} and m.lane = its_lane and m.id = its_id for update;
  update ${messages} m
  set marks = array(select unnest(array_remove(had || added, null)) except select json_array_elements_text(removed))
  where ${mine} and m.lane = its_lane and m.id = its_id;
  return json_build_object('found', coalesce(added = any (had), false));
end $body$;
`;
}
