export function sagas(schema: string): string {
  return `
create table ${schema}.sagas (
  saga text collate "C" not null,
  key text collate "C" not null,
  state json not null,
  -- The version of the state's schema.
  version integer not null,
  -- By type: the send id of the delayed message that counts, and when it is due.
  timeouts json not null,
  started_at timestamptz not null,
  updated_at timestamptz not null,
  -- Set once the instance is complete.
  expires_at timestamptz,
  primary key (saga, key)
) with (fillfactor = 80);
create index sagas_expiry on ${schema}.sagas (expires_at) where expires_at is not null;

-- A row that does not exist yet cannot be locked, so its name is locked first.
create function ${schema}.lock_saga(saga_name text, saga_key text) returns setof ${schema}.sagas
language plpgsql set lock_timeout = '5s' as $body$
begin
  perform pg_advisory_xact_lock(hashtextextended($name$${schema}$name$ || saga_name || ' ' || saga_key, 0));
  return query select * from ${schema}.sagas where saga = saga_name and key = saga_key for update;
end $body$;

create function ${schema}.save_saga(
  saga_name text, saga_key text, new_state json, new_version integer, new_timeouts json,
  moment timestamptz, expiry timestamptz
) returns integer language plpgsql as $body$
begin
  insert into ${schema}.sagas (saga, key, state, version, timeouts, started_at, updated_at, expires_at)
  values (saga_name, saga_key, new_state, new_version, new_timeouts, moment, moment, expiry)
  on conflict (saga, key) do update
  set state = new_state, version = new_version, timeouts = new_timeouts, updated_at = moment, expires_at = expiry;
  return 0;
end $body$;
`;
}
