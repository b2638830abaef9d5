import { FIXED_PLANS } from "./fragments.js";

/**
 * Puts a row that is on its way into the outbox straight into its queues, so that it needs no relay, whoever writes it.
 * The function runs as its owner, so a role that may write the outbox needs no other grant.
 */
export function outboxShortcut(schema: string): string {
  return `
create function ${schema}.queue_from_outbox() returns trigger
${FIXED_PLANS} security definer set search_path = pg_catalog, pg_temp as $body$
begin
  if int8send(new.broker) <> substring(sha256(convert_to(${schema}.queue_broker_name(), 'UTF8')) for 8) then
    return new;
  end if;
  if ${schema}.queue_put(new.lane, new.envelope, new.body) is null then
    return new;
  end if;
  return null;
end $body$;
revoke all on function ${schema}.queue_from_outbox from public;

create trigger queue_shortcut before insert on ${schema}.outbox
for each row execute function ${schema}.queue_from_outbox();
`;
}
