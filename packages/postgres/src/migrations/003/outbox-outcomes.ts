import { BY_INDEX, LONG_AGO, SEES_LATEST, takeTurn } from "./fragments.js";

/** What becomes of rows after a claim. Whatever ends a lane's head must hand the lane on, or lower the floors. */
export function outboxOutcomes(schema: string): string {
  return `
-- The earliest time that a broker's next claim still reads. A statement's own may be earlier, after a wait for its turn.
create function ${schema}.outbox_moment(target bigint, moment timestamptz) returns timestamptz ${BY_INDEX} as $body$
begin
  return greatest(moment, (select since from ${schema}.outbox_floors where broker = target order by turn desc limit 1));
end $body$;

-- Makes the row after each of these heads the head of its lane. It keeps the lease if the same relay holds it.
create function ${schema}.hand_lanes_on(
  claimant uuid, target bigint, ids bigint[], lanes bigint[], leases timestamptz[], moment timestamptz
) returns void ${BY_INDEX} as $body$
declare
  sources bigint[] := ${schema}.outbox_sources(target);
  successors bigint[];
begin
  if not ${SEES_LATEST} then delete from ${schema}.outbox_floors; end if;
  moment := ${schema}.outbox_moment(target, moment);
  select array_agg((
    select id from ${schema}.outbox
    where lane + 0 = ended.lane and id + 0 > ended.id and broker + 0 = any (sources)
    order by id + 0 limit 1
  ) order by place) into successors from unnest(ids, lanes) with ordinality as ended (id, lane, place);
  update ${schema}.outbox
  set available_at = greatest(moment, case when relay = claimant then leases[array_position(successors, id)] end)
  where id = any (successors) and nullif(available_at, '-infinity') is null;
end $body$;

-- It does not wait for the disk, since a crash that undoes it only repeats a send.
create function ${schema}.complete_rows(claimant uuid, ids bigint[], moment timestamptz) returns integer
${BY_INDEX} as $body$
declare
  heads record;
begin
  perform set_config('synchronous_commit', 'off', true);
  ${takeTurn(schema)};
  for heads in
    with sent as (
      delete from ${schema}.outbox where id = any (ids) and relay = claimant returning broker, id, lane, available_at
    )
    select broker, array_agg(id) as ids, array_agg(lane) as lanes, array_agg(available_at) as leases from sent
    where lane is not null and available_at > '-infinity' group by broker
  loop
    perform ${schema}.hand_lanes_on(claimant, heads.broker, heads.ids, heads.lanes, heads.leases, moment);
  end loop;
  return 0;
end $body$;

-- A row with no delay is set aside, and its lane waits for it.
create function ${schema}.release_rows(claimant uuid, releases json, moment timestamptz) returns integer
${BY_INDEX} as $body$
declare
  released record;
  held record;
  next_time timestamptz;
begin
  ${takeTurn(schema)};
  for released in
    select * from json_to_recordset(releases) as each_row (id bigint, delay float8, refusals integer, error text)
  loop
    select broker, lane, available_at into held from ${schema}.outbox where id = released.id and relay = claimant;
    continue when not found;
    next_time := case
      when released.delay is null then 'infinity'
      when released.delay = 0 and held.available_at = '-infinity' then '-infinity'
      else ${schema}.outbox_moment(held.broker, moment) + released.delay * interval '1 millisecond' end;
    update ${schema}.outbox
    set relay = null, refusals = released.refusals, error = coalesce(released.error, error), available_at = next_time
    where id = released.id;
  end loop;
  return 0;
end $body$;

create function ${schema}.retry_rows(ids bigint[], versions jsonb) returns integer ${BY_INDEX} as $body$
declare
  changed integer;
begin
  ${takeTurn(schema)};
  update ${schema}.outbox set available_at = ${LONG_AGO}, refusals = 0
  where id = any (ids) and nullif(available_at, 'infinity') is null
    and coalesce(versions ->> id::text = xmin::text, true);
  get diagnostics changed = row_count;
  delete from ${schema}.outbox_floors;
  return changed;
end $body$;

-- The full pass that follows finds the rows that were behind these.
create function ${schema}.discard_rows(ids bigint[], versions jsonb) returns integer ${BY_INDEX} as $body$
declare
  changed integer;
begin
  ${takeTurn(schema)};
  delete from ${schema}.outbox where id = any (ids) and nullif(available_at, 'infinity') is null
    and coalesce(versions ->> id::text = xmin::text, true);
  get diagnostics changed = row_count;
  delete from ${schema}.outbox_floors;
  return changed;
end $body$;
`;
}
