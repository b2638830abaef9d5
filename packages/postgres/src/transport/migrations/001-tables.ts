import { FIXED_PLANS } from "./fragments.js";

const STATES = ["ready", "held", "delayed", "parked"];

/** Each state of a message has an index of its own, so that a fetch reads only what it may take. */
export function tables(schema: string): string {
  const inEachState = (statement: (where: string) => string): string[] =>
    STATES.map((state) => statement(`${schema}.queue_messages where queue = target and state = '${state}'`));
  return `
create table ${schema}.queue_broker (id uuid primary key);
insert into ${schema}.queue_broker values (gen_random_uuid());

create table ${schema}.queues (
  id integer generated always as identity primary key,
  name text not null unique,
  ordered boolean not null default false,
  max_messages bigint not null,
  -- Only for the replies to one bus, which renews it.
  expires_at timestamptz,
  -- The last count, the last message id at that time, and when counting again is worth its cost.
  depth bigint not null default 0,
  counted_id bigint not null default 0,
  recount_at timestamptz not null default '-infinity'
);
create index queues_by_expiry on ${schema}.queues (expires_at) where expires_at is not null;

create table ${schema}.queue_subscriptions (
  type text,
  queue integer references ${schema}.queues on delete cascade,
  primary key (type, queue)
);

-- One for each receiver. It covers all that the receiver holds, so a renewal writes no message.
create table ${schema}.queue_leases (
  id bigint generated always as identity primary key,
  queue integer not null,
  receiving boolean not null,
  -- It is -infinity once the lease has ended. Until then its owner may renew it, even late.
  expires_at timestamptz not null
);

-- One bad row would fail every fetch. A table's own check would be repeated at each update.
create domain ${schema}.queue_envelope as text check (json_typeof(value::json) = 'object');

create table ${schema}.queue_messages (
  id bigint generated always as identity,
  -- A hash of the key on an ordered queue, and otherwise 0.
  lane bigint not null default 0,
  -- The lease that holds it, or that is removing it from the parked ones.
  holder bigint,
  due timestamptz,
  queue integer not null,
  deliveries integer not null default 0,
  state text collate "C" not null default 'ready',
  -- JSON: everything about the message but its body.
  envelope ${schema}.queue_envelope not null,
  body bytea not null,
  -- Runs that began and have not ended.
  marks text[],
  -- JSON: why a receiver gave up on it.
  dead_letter text
) with (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 10000, vacuum_truncate = off);
-- A primary key would cost every fetch another index entry, and a published table needs some identity.
alter table ${schema}.queue_messages replica identity full;
create index queue_ready on ${schema}.queue_messages (queue, lane, id) where state = 'ready';
create index queue_held on ${schema}.queue_messages (queue, lane, id) where state = 'held';
create index queue_delayed on ${schema}.queue_messages (queue, due, id) where state = 'delayed';
create index queue_parked on ${schema}.queue_messages (queue, id) where state = 'parked';

-- The last batch of each sender, by which it learns whether a commit with no answer happened.
create table ${schema}.queue_receipts (
  batch uuid primary key,
  written_at timestamptz not null default statement_timestamp(),
  -- Null if the batch has been called off.
  answer text
);
create index queue_receipts_by_age on ${schema}.queue_receipts (written_at);

create function ${schema}.queue_depth(target integer) returns bigint ${FIXED_PLANS} as $body$
begin
  return ${inEachState((rows) => `(select count(*) from ${rows})`).join("\n    + ")};
end $body$;

create function ${schema}.drop_queue(queue_name text) returns void ${FIXED_PLANS} as $body$
declare
  target integer;
begin
  delete from ${schema}.queues where name = queue_name returning id into target;
  delete from ${schema}.queue_leases where queue = target;
  ${inEachState((rows) => `delete from ${rows};`).join("\n  ")}
end $body$;

-- A copy of the database under another name is another broker.
create function ${schema}.queue_broker_name() returns text language plpgsql stable as $body$
begin
  return (
    select 'PostgreSQL ' || regexp_replace(current_database(), '[^ -~]', '_', 'g') || ' ' || id
    from ${schema}.queue_broker
  );
end $body$;

-- What exists is only read, so processes that start together do not wait for each other.
create function ${schema}.queue_declare(endpoints json, bound bigint) returns text language plpgsql as $body$
begin
  insert into ${schema}.queues (name, ordered, max_messages)
  select name, coalesce(ordered, false), bound from json_to_recordset(endpoints) as e (name text, ordered boolean)
  where not exists (select from ${schema}.queues q where q.name = e.name)
  order by name on conflict do nothing;
  insert into ${schema}.queue_subscriptions
  select type, q.id
  from json_to_recordset(endpoints) as e (name text, types json)
  join ${schema}.queues q using (name), json_array_elements_text(e.types) as type
  order by 1, 2 on conflict do nothing;
  return '{}';
end $body$;

create function ${schema}.queue_unsubscribe(queue_name text, type_name text) returns text language plpgsql as $body$
begin
  delete from ${schema}.queue_subscriptions
  where type = type_name and queue = (select id from ${schema}.queues where name = queue_name);
  return '{}';
end $body$;
`;
}
