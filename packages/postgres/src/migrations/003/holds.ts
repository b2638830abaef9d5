import { BY_INDEX, grantLikeOutbox } from "./fragments.js";

/** The keys that a failed message holds, and the messages that wait behind each. */
export function holds(schema: string): string {
  return `
create table ${schema}.holds (
  -- The first 16 bytes of the SHA-256 of the endpoint, a space and the key.
  id uuid primary key,
  endpoint text collate "C" not null,
  key text not null,
  version uuid not null,
  -- The name of the one message that may run.
  turn text not null,
  state text not null,
  blocked boolean not null,
  since timestamptz not null,
  due_at timestamptz,
  waiting integer not null default 0,
  bytes bigint not null default 0
) with (fillfactor = 70);
create index holds_by_endpoint on ${schema}.holds (endpoint, id);

create table ${schema}.held_messages (
  hold uuid not null references ${schema}.holds,
  -- Drawn under the hold's lock, so that it is the order of arrival.
  place bigint generated always as identity,
  name text not null,
  is_start boolean not null,
  content bytea not null,
  primary key (hold, place),
  unique (hold, name)
);
create index held_starts on ${schema}.held_messages (hold, place) where is_start;
${grantLikeOutbox(schema, "holds", "held_messages")}
create function ${schema}.write_hold(
  target uuid, expected uuid, change json, added bytea, moment timestamptz
) returns boolean ${BY_INDEX} as $body$
declare
  freed integer;
begin
  if expected is null then
    insert into ${schema}.holds (id, endpoint, key, version, turn, state, blocked, since)
    values (target, change->>'endpoint', change->>'key', gen_random_uuid(), '', '', false, moment)
    on conflict do nothing;
  else
    perform from ${schema}.holds where id = target and version = expected for update;
  end if;
  if not found then return false; end if;
  if change->>'state' is null then
    delete from ${schema}.holds where id = target;
    return true;
  end if;
  delete from ${schema}.held_messages where hold = target and name = change->>'remove'
  returning octet_length(content) into freed;
  if added is not null then
    insert into ${schema}.held_messages (hold, name, is_start, content)
    values (target, change->>'add', (change->>'isStart')::boolean, added);
  end if;
  update ${schema}.holds set version = gen_random_uuid(), turn = change->>'turn', state = change->>'state',
    blocked = (change->>'isBlocked')::boolean,
    due_at = moment + (change->>'dueIn')::float8 * interval '1 millisecond',
    waiting = waiting + (added is not null)::integer - (freed is not null)::integer,
    bytes = bytes + coalesce(octet_length(added), 0) - coalesce(freed, 0)
  where id = target;
  return true;
end $body$;
`;
}
