import { grantLikeOutbox } from "./fragments.js";

/** The table of `postgresBodyStore`. Without compression, a part of a body can be read without the rest. */
export function bodies(schema: string): string {
  return `
create table ${schema}.bodies (
  key uuid primary key,
  stored_at timestamptz not null,
  body bytea not null
);
alter table ${schema}.bodies alter column body set storage external;
create index bodies_by_age on ${schema}.bodies (stored_at);
${grantLikeOutbox(schema, "bodies")}

-- Stores the bodies that are attached to these messages, and hands the messages on. A message may leave as soon as it
-- is committed, so the commit is durable whatever the database's default.
create function ${schema}.store_attachments(messages json, moment timestamptz) returns json
language plpgsql as $body$
begin
  if current_setting('synchronous_commit') = 'off' then perform set_config('synchronous_commit', 'on', true); end if;
  insert into ${schema}.bodies (key, stored_at, body)
  select attachment_key, moment, decode(attachment, 'base64')
  from json_to_recordset(messages) as message (attachment_key uuid, attachment text)
  where attachment_key is not null on conflict (key) do nothing;
  return messages;
end $body$;
`;
}
