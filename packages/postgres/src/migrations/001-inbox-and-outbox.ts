/** The busiest statements are functions, since a function keeps its plans even behind PgBouncer. */
export function inboxAndOutbox(schema: string): string {
  return `
create table ${schema}.inbox (
  -- The first 16 bytes of the SHA-256 of the idempotency key.
  key uuid primary key,
  expires_at timestamptz not null,
  -- Only for a request, which is answered again if it comes again.
  reply bytea
);
create index inbox_expiry on ${schema}.inbox (expires_at);

create table ${schema}.outbox (
  id bigint generated always as identity primary key,
  -- A hash of the ordering key with its topic or endpoint. Rows of one lane leave in the order of their ids.
  lane bigint,
  written_at timestamptz not null,
  -- The end of a lease or a back-off. It is infinity for a row that is set aside.
  available_at timestamptz not null default '-infinity',
  relay uuid,
  refusals integer not null default 0,
  error text,
  -- JSON: everything about the message but its body.
  envelope text not null,
  body bytea not null
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);
create index outbox_busy_lanes on ${schema}.outbox (available_at) where lane is not null;

create function ${schema}.refuse_commit() returns integer language plpgsql as $body$
begin
  raise exception 'Ackord commits this transaction, with its messages. The application must not'
    using errcode = 'invalid_transaction_termination';
end $body$;

-- Gives the keys that were new. PostgreSQL runs the query of a held cursor at COMMIT, so until the cursor is
-- closed the transaction cannot commit, and closing it fails if the transaction has been broken or rolled back.
-- Left to choose, PostgreSQL would plan the insert anew for each array.
create function ${schema}.begin_transaction(keys uuid[], expiry timestamptz) returns text
language plpgsql set lock_timeout = '5s' set plan_cache_mode = force_generic_plan as $body$
declare
  written text;
begin
  with new as (
    insert into ${schema}.inbox select unnest(keys), expiry on conflict do nothing returning key
  )
  select string_agg(key::text, ',') into written from new;
  execute $guard$declare ackord_transaction cursor with hold for select ${schema}.refuse_commit()$guard$;
  return written;
end $body$;

-- Ids are drawn under the lanes' locks, which last until the commit, so a lane's ids are in commit order.
create function ${schema}.add_messages(messages json, lanes bigint[], moment timestamptz) returns integer
language plpgsql as $body$
declare
  each_lane bigint;
begin
  foreach each_lane in array lanes loop
    perform pg_advisory_xact_lock(each_lane);
  end loop;
  insert into ${schema}.outbox (lane, written_at, envelope, body)
  select lane, moment, envelope, decode(body, 'base64')
  from json_to_recordset(messages) as message (lane bigint, envelope text, body text);
  return 0;
end $body$;

create function ${schema}.finish_transaction(messages json, lanes bigint[], moment timestamptz) returns integer
language plpgsql as $body$
begin
  execute 'close ackord_transaction';
  return ${schema}.add_messages(messages, lanes, moment);
end $body$;

-- Claims take turns, so that each sees which lanes the last one took. A crash may undo a claim, which only
-- repeats a send. The table swings between empty and huge, so a plan must not depend on its size.
create function ${schema}.claim_rows(
  claimant uuid, moment timestamptz, lease interval, max_rows integer, max_bytes bigint,
  out ids text, out due timestamptz
) language plpgsql set enable_seqscan = off set enable_bitmapscan = off set jit = off as $body$
declare
  chosen bigint[];
begin
  perform set_config('synchronous_commit', 'off', true),
    pg_advisory_xact_lock(1633905519, hashtext($name$${schema}$name$));
  select array_agg(id) into chosen from (
    select id, sum(size) over (order by id) - size as bytes_before from (
      select id, octet_length(body) + octet_length(envelope) as size
      from ${schema}.outbox
      where available_at <= moment and (lane is null or lane not in (
        select lane from ${schema}.outbox
        where lane is not null and available_at > moment and available_at < 'infinity'
      ))
      order by id limit max_rows
    ) as oldest
  ) as sized where bytes_before < max_bytes;
  if chosen is null then
    select min(available_at) into due from ${schema}.outbox
    where id > 0 and available_at > moment and available_at < 'infinity';
  else
    update ${schema}.outbox set relay = claimant, available_at = moment + lease where id = any (chosen);
    ids := chosen::text;
  end if;
end $body$;
`;
}
