import { BE_DURABLE, endpointNamed, FIXED_PLANS, laneOf, mostIn, subscribersTo } from "./fragments.js";

/** Stores a batch of messages in one statement. */
export function sending(schema: string): string {
  return `
-- A queue is counted only when it may have filled since the last count, so its bound costs nothing until then.
create function ${schema}.queue_room(target integer, wanted integer) returns integer ${FIXED_PLANS} as $body$
declare
  q ${schema}.queues;
  began timestamptz := clock_timestamp();
  most bigint;
begin
  select * into q from ${schema}.queues where id = target;
  most := ${mostIn(schema, "q")};
  if most + wanted > q.max_messages and began >= q.recount_at then
    select last_value - (not is_called)::integer into q.counted_id from ${schema}.queue_messages_id_seq;
    most := ${schema}.queue_depth(target);
    update ${schema}.queues set depth = most, counted_id = q.counted_id, recount_at = case
      when most > greatest(10000, max_messages * 0.9) then began + 10 * (clock_timestamp() - began)
      else '-infinity' end
    where id = (select id from ${schema}.queues where id = target for no key update skip locked);
  end if;
  return greatest(0, least(wanted, q.max_messages - most));
end $body$;

-- Each message names its route by position, and has a rank among the messages of that route. The answer says how
-- many of each route were stored, or -1 if it leads nowhere, and which queues they went to.
create function ${schema}.queue_send(
  this_batch uuid, last_batch uuid, routes json, route_of integer[], ranks integer[], delays bigint[],
  starts integer[], lengths integer[], keys json, envelopes text, bodies bytea
) returns text ${FIXED_PLANS} as $body$
declare
  route record;
  queue_found record;
  room integer;
  taken integer[] := '{}';
  firsts integer[] := '{}';
  parks boolean[] := '{}';
  targets integer[] := '{}';
  in_order boolean[] := '{}';
  result text;
begin
  ${BE_DURABLE};
  for route in select * from json_to_recordset(routes) as r (kind text, name text, count integer) loop
    firsts := firsts || cardinality(targets) + 1;
    parks := parks || (route.kind = 'park');
    room := null;
    for queue_found in
      select id, ordered from ${subscribersTo(schema, "route.name")} as q where route.kind = 'publish'
      union all
      select id, ordered from ${endpointNamed(schema, "route.kind", "route.name")} as q where route.kind <> 'publish'
    loop
      targets := targets || queue_found.id;
      in_order := in_order || queue_found.ordered;
      -- A copy takes the place of a message, and refusing it would keep a full queue from draining.
      room := least(room, case when route.kind in ('copy', 'park') then route.count
        else ${schema}.queue_room(queue_found.id, route.count) end);
    end loop;
    taken := taken || coalesce(room, -1);
  end loop;
  firsts := firsts || cardinality(targets) + 1;
  result := json_build_object('taken', taken, 'queues', targets);

  -- This fails if the sender has called the batch off.
  insert into ${schema}.queue_receipts (batch, answer) values (this_batch, result);
  delete from ${schema}.queue_receipts where batch = last_batch;
  insert into ${schema}.queue_messages (queue, lane, state, due, envelope, body)
  select targets[t], ${laneOf("in_order[t]", "m.key")},
    case when parks[m.r] then 'parked' when m.delay > 0 then 'delayed' else 'ready' end,
    case when m.delay > 0 then statement_timestamp() + m.delay * interval '1 millisecond' end,
    m.envelope, substring(bodies from m.start for m.length)
  from rows from (
    unnest(route_of), unnest(ranks), unnest(delays), unnest(starts), unnest(lengths),
    json_array_elements_text(keys), unnest(string_to_array(envelopes, chr(10)))
  ) with ordinality as m (r, rank, delay, start, length, key, envelope, place),
    generate_series(firsts[m.r], firsts[m.r + 1] - 1) as t
  where m.rank <= taken[m.r]
  -- A queue's ids are consecutive, so that its receiver can settle them as runs.
  order by targets[t], m.place;
  return result;
end $body$;

-- Gives the batch's answer if it committed, and otherwise sees that it never will.
create function ${schema}.queue_call_off(doubted uuid) returns text ${FIXED_PLANS} as $body$
begin
  insert into ${schema}.queue_receipts (batch) values (doubted) on conflict do nothing;
  return (select coalesce(answer, '{}') from ${schema}.queue_receipts where batch = doubted);
end $body$;
`;
}
