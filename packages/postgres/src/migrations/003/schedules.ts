import { grantLikeOutbox } from "./fragments.js";

export function schedules(schema: string): string {
  return `
create table ${schema}.schedules (
  name text collate "C" not null,
  -- Whether the row is that of buses whose broker ends with its process.
  transient boolean not null,
  -- New with each save. Of the processes that read one turn, only the first to save takes effect.
  turn uuid not null,
  -- The definition, and the last and next due times.
  state json not null,
  primary key (name, transient)
) with (fillfactor = 50);
${grantLikeOutbox(schema, "schedules")}

create function ${schema}.save_schedule(
  messages json, lanes bigint[], moment timestamptz,
  its_name text, is_transient boolean, previous uuid, new_turn uuid, new_state json
) returns boolean language plpgsql set lock_timeout = '5s' as $body$
begin
  if previous is null then
    insert into ${schema}.schedules values (its_name, is_transient, new_turn, new_state) on conflict do nothing;
  else
    update ${schema}.schedules set turn = new_turn, state = new_state
    where name = its_name and transient = is_transient and turn = previous;
  end if;
  if not found then return false; end if;
  perform ${schema}.add_messages(messages, lanes, moment);
  return true;
-- Above read committed, this is how a process learns that another has saved first.
exception when serialization_failure then
  return false;
end $body$;
`;
}
